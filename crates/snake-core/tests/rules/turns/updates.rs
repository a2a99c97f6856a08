//! A client's copy follows its server, or says that it cannot.

use super::{Plan, games, plan, to_edit};
use crate::{
    for_all,
    hard_places::Tally,
    script::{self, Wish},
};
use proptest::{collection::vec, prelude::*, test_runner::TestCaseResult};
use snake_core::{Game, Recorder, Update};

#[derive(Clone, Debug)]
enum Deed {
    Play(Plan),
    LooseEdit(Wish),
    Undo(u64),
    Send,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        5 => plan().prop_map(Deed::Play),
        2 => script::wish().prop_map(Deed::LooseEdit),
        1 => (1..3u64).prop_map(Deed::Undo),
        4 => Just(Deed::Send),
    ]
}

/// An update at the wrong moment may still lead to the server's game, as one with no visible
/// change does. Otherwise it is refused, and changes nothing.
fn check_mistimed(
    copy: &Game,
    update: &Update,
    server: &Game,
    tally: &Tally,
    how: &str,
) -> TestCaseResult {
    let mut trial = copy.clone();
    let is_refused = trial.catch_up(update).is_err();
    tally.count(how, is_refused);
    if is_refused {
        prop_assert_eq!(&trial, copy);
        prop_assert_eq!(trial.events(), copy.events());
    } else {
        prop_assert_eq!(trial, server.client_copy());
    }
    Ok(())
}

#[test]
fn a_clients_copy_stays_equal_across_rewinds_and_loose_edits() {
    let tally = Tally::default();
    for_all(400, (vec(deed(), 0..24), games()), |(deeds, game)| {
        let mut client = game.client_copy();
        let mut one_behind = client.clone();
        let mut server = Recorder::new(game);
        let mut events = Vec::new();
        let mut has_rewound = false;
        for deed in &deeds {
            match deed {
                Deed::Play(plan) => {
                    events.extend_from_slice(server.play(plan, &[]).unwrap_or_default())
                }
                Deed::LooseEdit(wish) => {
                    let edit = to_edit(wish, server.game());
                    events.extend_from_slice(server.apply(edit).unwrap_or_default());
                }
                Deed::Undo(turns) => {
                    has_rewound |= server.turns() > 0;
                    server.rewind(server.turns().saturating_sub(*turns));
                }
                Deed::Send => {
                    let update =
                        postcard::from_bytes(&postcard::to_allocvec(&server.take_update())?)?;
                    check_mistimed(&one_behind, &update, server.game(), &tally, "a lost update")?;
                    one_behind.clone_from(&client);
                    client.catch_up(&update)?;
                    prop_assert_eq!(&client, &server.game().client_copy());
                    if !has_rewound {
                        prop_assert_eq!(client.events(), &events);
                    }
                    check_mistimed(&client, &update, server.game(), &tally, "a repeated update")?;
                    tally.count("an update after a rewind", has_rewound);
                    events.clear();
                    has_rewound = false;
                }
            }
        }
        Ok(())
    });
    tally.assert_each_reached(50);
}
