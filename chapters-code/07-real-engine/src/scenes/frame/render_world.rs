//! What reaches the render world, and on which frames.

use bevy::{
    prelude::*,
    render::{Render, RenderSystems},
};
use harness::RunFrames;

use crate::{
    extraction::{
        Aura, Fog, Glow, Halo, RenderShields, Shield, Shimmer, extract_shields,
    },
    scenes::stage::on_stage,
};

/// All three are edited before frame 2, and the components are removed before frame 4.
pub fn extracted() {
    let watchers = (
        (|fog: Res<Fog>| info!("Fog({}) changed", fog.0)).run_if(resource_changed::<Fog>),
        |glow: Single<&Glow, Changed<Glow>>| info!("Glow({}) changed", glow.0),
        |halo: Single<&Halo, Changed<Halo>>| info!("Halo({}) changed", halo.0),
        |mut glows: RemovedComponents<Glow>| {
            glows.read().for_each(|_| info!("Glow removed"))
        },
        |mut halos: RemovedComponents<Halo>| {
            halos.read().for_each(|_| info!("Halo removed"))
        },
    );
    on_stage(|stage| {
        let unit = stage.spawn((Transform::IDENTITY, Glow(1), Halo(1)));
        stage.insert_resource(Fog(1));
        stage.add_render_systems(Render, watchers.chain().in_set(RenderSystems::Prepare));
        stage.settle().run_frames(1);
        stage.insert_resource(Fog(2));
        let world = stage.world_mut();
        world.entity_mut(unit).insert((Glow(2), Halo(2)));
        stage.run_frames(2);
        stage.world_mut().entity_mut(unit).remove::<(Glow, Halo)>();
        stage.run_frames(1);
    });
}

pub fn hidden_edit() {
    let report = |unit: Single<(&Aura, &Shimmer)>| {
        info!("the renderer has Aura({}), Shimmer({})", unit.0.0, unit.1.0);
    };
    on_stage(|stage| {
        let unit = stage.spawn((Sprite::default(), Aura(1), Shimmer(1)));
        stage.add_render_systems(Render, report.in_set(RenderSystems::Prepare));
        stage.settle();
        info!("The unit is hidden, and both are set to 2.");
        let edit = (Visibility::Hidden, Aura(2), Shimmer(2));
        stage.world_mut().entity_mut(unit).insert(edit);
        stage.run_frames(1);
        info!("The unit is shown.");
        let world = stage.world_mut();
        world.entity_mut(unit).insert(Visibility::Visible);
        stage.run_frames(2);
    });
}

pub fn shields() {
    let report = |shields: Res<RenderShields>| {
        let values: Vec<_> = shields.0.values().collect();
        let news = if shields.is_changed() {
            "written"
        } else {
            "untouched"
        };
        info!("{values:?}, {news}");
    };
    on_stage(|stage| {
        stage.render_world().init_resource::<RenderShields>();
        stage
            .add_render_systems(ExtractSchedule, extract_shields)
            .add_render_systems(Render, report.in_set(RenderSystems::Prepare));
        let unit = stage.spawn((Transform::IDENTITY, Shield(1)));
        stage.run_frames(2);
        info!("The shield is removed, and another is inserted.");
        let mut entity = stage.world_mut().entity_mut(unit);
        entity.remove::<Shield>().insert(Shield(2));
        stage.run_frames(1);
        info!("The unit is despawned.");
        stage.world_mut().despawn(unit);
        stage.run_frames(1);
    });
}
