//! Pixel art, kept in the source so that the game needs no asset files.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

const SIDE: usize = 9;

#[rustfmt::skip]
const KNIGHT: [&str; SIDE] = [
    "...aa...w",
    "..####..w",
    "..#--#..w",
    "..####..w",
    "aa++++++a",
    "aaa###..+",
    "aaa###...",
    ".a+..+...",
    "..+..+...",
];

#[rustfmt::skip]
const GOBLIN: [&str; SIDE] = [
    ".........",
    "#.#####.#",
    "###w#w###",
    ".#######.",
    "..#---#..",
    ".+aaaaa+.",
    ".+.aaa.+.",
    "...+.+...",
    "..++.++..",
];

#[derive(Resource)]
pub struct Art {
    pub player: Handle<Image>,
    pub knight: Handle<Image>,
    pub goblin: Handle<Image>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        Self {
            player: world.add_asset(paint(KNIGHT, [0xffd75e, 0xd19a2a, 0xf0524f])),
            knight: world.add_asset(paint(KNIGHT, [0xaab7cf, 0x6f7d9c, 0x4a7fe0])),
            goblin: world.add_asset(paint(GOBLIN, [0x62a862, 0x427a4c, 0x8a5f3c])),
        }
    }
}

fn paint(rows: [&str; SIDE], [body, limbs, accent]: [u32; 3]) -> Image {
    let opaque = |rgb: u32| (rgb << 8 | 0xff).to_be_bytes();
    let pixels = rows
        .into_iter()
        .flat_map(str::chars)
        .flat_map(|pixel| match pixel {
            '#' => opaque(body),
            '+' => opaque(limbs),
            'a' => opaque(accent),
            'w' => opaque(0xf2f2f2),
            '-' => opaque(0x151922),
            _ => [0; 4],
        });
    Image::new(
        Extent3d {
            width: SIDE as u32,
            height: SIDE as u32,
            depth_or_array_layers: 1,
        },
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
