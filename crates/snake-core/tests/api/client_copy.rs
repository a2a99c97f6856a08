//! A client's copy of a game, and its updates.

use crate::{mechanics::gamble, wander, with_snakes};
use snake_core::{Direction::*, Edit, FoodKind, Game, OutOfSync, Recorder, Setup, Start, Update};

const SEED: u64 = 0x1234_5678_9ABC_DEF0;

fn sent(update: &Update) -> Update {
    postcard::from_bytes(&postcard::to_allocvec(update).unwrap()).unwrap()
}

#[test]
fn a_copy_is_the_same_whatever_the_seed_behind_the_board() {
    let setup = Setup::classic().food((3, 3), 0);
    let mut one = Game::new(&setup, SEED).unwrap();
    let other = Game::new(&setup, 1).unwrap();
    one.apply(Edit::Roll { sides: 6 }).unwrap();
    assert_ne!(one.checksum(), other.checksum());
    assert_eq!(one.visible_checksum(), other.visible_checksum());
    assert_eq!(one.client_copy().to_bytes(), other.client_copy().to_bytes());
}

#[test]
fn the_visible_checksum_is_the_same_in_every_release() {
    let mut game = Game::new(&Setup::classic(), SEED).unwrap();
    game.step(Up);
    assert_eq!(game.visible_checksum(), 17_390_779_434_945_485_137);
}

#[test]
fn small_updates_keep_sixteen_snakes_in_step() {
    let starts = vec![Start::random_safe(1, Right).cells(3); 16];
    let setup = with_snakes(
        Setup::new(40, 30).endless(true).food_kinds([FoodKind::new().keep(30)]),
        starts,
    );
    let mut server = Recorder::new(Game::new(&setup, SEED).unwrap());
    let mut client = server.game().client_copy();
    let mut bytes = 0;
    for _ in 0..500 {
        server.step_all(&wander(server.game()));
        let update = server.take_update();
        bytes += postcard::to_allocvec(&update).unwrap().len();
        assert_eq!(client.catch_up(&sent(&update)), Ok(server.game().events()));
        assert_eq!(client, server.game().client_copy());
    }
    assert!(server.foods_eaten() > 0);
    assert!(bytes / 500 <= 20, "{} bytes an update", bytes / 500);
}

#[test]
fn a_client_follows_dice_and_undo_without_the_mechanic() {
    let mut server = Recorder::new(Game::new(&Setup::classic(), SEED).unwrap());
    let mut client = server.game().client_copy();
    for rewinds_to in [None, None, Some(1), None, Some(0)] {
        server.play(&gamble, &[]).unwrap();
        if let Some(turn) = rewinds_to {
            server.rewind(turn);
        }
        let json = serde_json::to_string(&server.take_update()).unwrap();
        assert!(!json.contains(&SEED.to_string()));
        client.catch_up(&serde_json::from_str(&json).unwrap()).unwrap();
        assert_eq!(client, server.game().client_copy());
    }
}

#[test]
fn an_update_that_is_lost_or_repeated_is_noticed_and_changes_nothing() {
    let mut server = Recorder::new(Game::new(&Setup::classic(), SEED).unwrap());
    let mut client = server.game().client_copy();
    let [first, _lost, third] = [Up, Left, Down].map(|direction| {
        server.step(direction);
        server.take_update()
    });
    client.catch_up(&first).unwrap();
    let before = client.clone();
    assert!(matches!(client.catch_up(&first), Err(OutOfSync { .. })));
    assert!(matches!(client.catch_up(&third), Err(OutOfSync { .. })));
    assert_eq!(client, before);
}
