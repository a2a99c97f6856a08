use super::player;
use snake_core::{Event, Game, Mode, Setup};

const TICKS: u32 = 10_000;

/// What a mode's games came to: how many were begun, the foods eaten, and every tick's checksum
/// folded into one.
///
/// It is a tuple so that each recorded value stays one line of the table.
pub type Summary = (u64, usize, u64);

/// Released values are never regenerated: a change here breaks users' seeds and replays.
pub const GOLDEN: [(&str, Summary); 30] = [
    ("classic", (16, 416, 0xacc8_1e17_ff0d_d85a)),
    ("arcade", (5, 218, 0xe3e0_1f63_55cf_b9a6)),
    ("pocket", (32, 688, 0xa57c_000a_9619_7282)),
    ("mouse", (23, 490, 0x92e3_efbb_e29b_5456)),
    ("feast", (29, 1222, 0x5e5e_48e3_e178_1f82)),
    ("through", (24, 1368, 0x9682_4bfa_d087_8132)),
    ("ramp", (16, 416, 0xacc8_1e17_ff0d_d85a)),
    ("teleport", (17, 402, 0x9cd3_4526_5cfd_dcf2)),
    ("bonus", (22, 690, 0x03c0_11a6_38cf_9fa8)),
    ("duel", (70, 562, 0x14c3_77f2_7d64_66aa)),
    ("maze", (6, 75, 0xff26_d5c1_1f68_ab5a)),
    ("arena", (251, 2229, 0xe531_3561_f3e3_7610)),
    ("poison", (1, 1238, 0x100e_92a2_f934_264f)),
    ("twin", (24, 568, 0xca26_c893_1ae2_74e7)),
    ("walls", (34, 597, 0xe7b0_7589_821a_62b3)),
    ("chase", (25, 526, 0xdb8c_cf64_eb14_acb3)),
    ("zen", (1, 960, 0x8cb7_f6e2_d9ba_0a43)),
    ("swarm", (41, 3499, 0x3dd6_2a6c_6e3b_2d82)),
    ("royale", (194, 1512, 0x0645_567d_8540_f298)),
    ("lantern", (20, 449, 0xeb38_1ff4_41e6_473c)),
    ("trails", (109, 0, 0x5ab5_a851_e57d_7e49)),
    ("maze 2", (29, 398, 0x7302_adfe_cf85_e416)),
    ("maze 3", (1, 13, 0xef34_2e71_2665_8ca8)),
    ("maze 4", (5, 63, 0xe064_b297_cc05_c432)),
    ("maze 5", (1, 2, 0x4c54_401a_3ffa_9d40)),
    ("maze 6", (2, 22, 0xfd08_f879_218a_9665)),
    ("maze 7", (2, 10, 0xe073_15f6_a680_84c5)),
    ("maze 8", (2, 16, 0xf9fa_2bbb_fd5b_9a57)),
    ("maze 9", (1, 0, 0x34c3_e33b_1331_6746)),
    ("maze 10", (2, 20, 0xa8de_cff7_4a9b_b925)),
];

/// A preset, or `maze N` for a later level of the maze.
fn setup(name: &str) -> Setup {
    let mode = match name.strip_prefix("maze ") {
        Some(level) => Mode::maze_levels().nth(level.parse::<usize>().expect("a number") - 1),
        None => Mode::named(name),
    };
    mode.expect("a preset or a level").setup
}

/// Plays a mode from seed 0, and begins again on the next seed whenever a game ends.
pub fn play(name: &str) -> Summary {
    let setup = setup(name);
    let mut game = Game::new(&setup, 0).expect("a valid preset");
    let mut games = 1;
    let mut meals = 0;
    let mut folded = game.checksum();
    for _ in 0..TICKS {
        if game.is_over() {
            game = Game::new(&setup, games).expect("a valid preset");
            games += 1;
        }
        let events = game.step_all(&player::inputs(&game));
        meals += events.iter().filter(|event| matches!(event, Event::Ate { .. })).count();
        folded = folded.rotate_left(5).wrapping_add(game.checksum());
    }
    (games, meals, folded)
}
