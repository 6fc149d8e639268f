mod solution;
mod starter;

use bevy::prelude::*;
use exercises::unseen_arrows::Quiver;

graded!(exercises::unseen_arrows, "On frame 2 the archer shot");

type Archers<'w, 's> = Query<'w, 's, &'static mut Quiver>;

fn shoot(mut quiver: Mut<Quiver>) {
    if quiver.shoot() {
        quiver.set_changed();
    }
}

wrong!(one_archer, "must shoot one", |mut archers: Archers| _ =
    archers.iter_mut().next().map(shoot));
wrong!(
    stopping_at_an_empty_quiver,
    "must shoot one",
    |mut archers: Archers| {
        archers
            .iter_mut()
            .take_while(|it| it.arrows() > 0)
            .for_each(shoot);
    }
);
wrong!(
    missing_the_last_arrow,
    "was not redrawn",
    |mut archers: Archers| {
        for mut quiver in &mut archers {
            if quiver.shoot() && quiver.arrows() > 0 {
                quiver.set_changed();
            }
        }
    }
);
wrong!(
    marking_all_when_any_shoots,
    "already empty",
    |mut archers: Archers| {
        if archers.iter().filter(|it| it.shoot()).count() > 0 {
            archers.iter_mut().for_each(|mut it| it.set_changed());
        }
    }
);
wrong!(
    retiring_an_empty_archer,
    "must shoot one",
    |mut archers: Query<(Entity, &mut Quiver)>, mut retired: Local<Vec<Entity>>| {
        for (archer, quiver) in &mut archers {
            if quiver.arrows() == 0 {
                retired.push(archer);
            } else if !retired.contains(&archer) {
                shoot(quiver);
            }
        }
    }
);

right!(in_parallel, |mut archers: Archers| archers
    .par_iter_mut()
    .for_each(shoot));
right!(borrowing_mutably_to_shoot, |mut archers: Archers| {
    for quiver in archers.iter_mut().filter(|it| it.arrows() > 0) {
        quiver.into_inner().shoot();
    }
});
right!(
    marking_by_command,
    |archers: Query<(Entity, &Quiver)>, mut commands: Commands| {
        for (archer, _) in archers.iter().filter(|it| it.1.shoot()) {
            commands
                .entity(archer)
                .entry::<Quiver>()
                .and_modify(|mut it| it.set_changed());
        }
    }
);

fn volley<const MARK: bool>(archers: Query<&mut Quiver>) {
    for mut quiver in archers {
        quiver.shoot();
        if MARK {
            quiver.set_changed();
        }
    }
}

wrong!(
    only_asking_for_mutable_access,
    "was not redrawn",
    volley::<false>
);
wrong!(always_marking, "already empty", volley::<true>);
