from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import hasard

MEUNG, DUEL = "joan-of-arc/meung", "un-pour-tous/duel"


def last_action(observation: hasard.Observation) -> Any:
    return observation["action_mask"].sum(axis=-1) - 1


def episode(env: hasard.Env, seed: int | None) -> list[Any]:
    steps: list[Any] = [env.reset(seed=seed)]
    while steps[-1][0]["action_mask"].any():
        steps.append(env.step(last_action(steps[-1][0]) // 2))
    return steps


@pytest.mark.parametrize("game", hasard.games())
def test_every_game_passes_gymnasiums_checker_and_stays_in_its_space(game: str) -> None:
    env = gymnasium.make("hasard:Hasard-v0", game=game, opponents=None).unwrapped
    check_env(env)
    env.reset(seed=0)
    for _ in range(100):
        observation, _, over, _, _ = env.step(env.action_space.sample())
        assert observation in env.observation_space
        if over:
            env.reset()


def test_an_episode_is_the_match_of_its_seed() -> None:
    env, match = hasard.Env(MEUNG, "english", "random"), hasard.Match(MEUNG, seed=5, bots={"french": "random"})
    observation, _ = env.reset(seed=5)
    rewards = []
    while match.moves:
        assert env.moves() == [move.text for move in match.moves]
        assert data_equivalence(observation, match.view().features, exact=True)
        assert np.array_equal(env.action_masks(), observation["action_mask"])
        action = len(match.moves) // 2
        match.play(match.moves[action])
        observation, reward, over, _, _ = env.step(action)
        rewards.append(reward)
        assert over == bool(match.result)
    assert match.result
    assert rewards == [0] * (len(rewards) - 1) + [{("english",): 1, ("french",): -1, (): 0}[match.result.winners]]
    assert data_equivalence(observation, match.view("english").features, exact=True)
    assert env.match().save() == match.save()
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_moves_row_names_its_kind_and_its_piece() -> None:
    env = hasard.Env(MEUNG)
    observation, _ = env.reset(seed=1)
    match = env.match()
    pieces = [piece["id"] for piece in match.view().scene["pieces"]]
    rows = [env.layout.moves.read(row) for row in observation["moves"][: len(match.moves)]]
    assert [(row["kind"], pieces[int(row["piece-1"]) - 1]) for row in rows] == [
        (move.kind, move.pieces[0]) for move in match.moves
    ]
    assert observation["pieces"][pieces.index("joan"), env.layout.pieces.index("figure:health")] == 2


def test_a_seed_repeats_an_episode_and_the_next() -> None:
    env = hasard.Env(DUEL)
    first, again, other = ([episode(env, seed), episode(env, None)] for seed in (1, 1, 2))
    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other)
    assert not data_equivalence(*first)


def test_every_move_is_on_some_page() -> None:
    whole, narrow = hasard.Env(MEUNG), hasard.Env(MEUNG, max_moves=4)
    everything, _ = whole.reset(seed=1)
    observation, info = narrow.reset(seed=1)
    assert info["more_moves"] == len(whole.moves()) - 3 > 4
    texts, rows = [], []
    while info["more_moves"]:
        assert not observation["moves"][3].any()
        texts += narrow.moves()[:3]
        rows += list(observation["moves"][:3])
        observation, _, _, _, info = narrow.step(3)
    assert texts + narrow.moves() == whole.moves()
    assert np.array_equal([*rows, *observation["moves"]], everything["moves"][: len(rows) + 4])
    narrow.step(last_action(observation))
    whole.step(last_action(everything))
    assert narrow.match().save() == whole.match().save()


@pytest.mark.parametrize("action", [-1, -2, 50, 2**32, 2**70, 0.5, None, True, [0], "fly to the moon"])
def test_an_illegal_action_raises_and_changes_nothing(action: Any) -> None:
    env = hasard.Env(DUEL)
    env.reset(seed=1)
    before = env.match().save()
    with pytest.raises(hasard.IllegalMove):
        env.step(action)
    assert env.match().save() == before
    env.step(env.moves()[0])
    assert env.match().save() != before


def test_a_function_plays_the_other_seats_from_their_own_views() -> None:
    asked = set()

    def opponent(observation: hasard.Observation) -> int:
        asked.add(env.layout.game.read(observation["game"])["seat"])
        return 0

    game = hasard.Game(MEUNG, options={"players": 4})
    french, english = game.seats_of("french"), game.seats_of("english")
    env = hasard.Env(game, "french", {"english": opponent, english[1]: "random"})
    assert {game.seats[step[-1]["seat"]] for step in episode(env, 1)} == set(french)
    assert asked == {english[0]}


def test_an_opponents_illegal_action_is_blamed_on_it_and_calls_for_a_reset() -> None:
    env = hasard.Env(DUEL, "first", lambda _: 99)
    with pytest.raises(hasard.IllegalMove, match="99 is not legal for second"):
        episode(env, 1)
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seat": "third"}, "first, second"),
        ({"opponents": "clever"}, "heuristic"),
        ({"opponents": {"first": "random"}}, "learner's"),
        ({"max_moves": 1}, "max_moves"),
        ({"render_mode": "human"}, "ansi"),
    ],
)
def test_bad_arguments_name_their_cause(arguments: dict[str, Any], cause: str) -> None:
    with pytest.raises(hasard.Refused, match=cause):
        hasard.Env(DUEL, **arguments)


@pytest.mark.parametrize("opponents", ["random", last_action])
def test_a_vector_plays_as_single_environments_do(opponents: Any) -> None:
    arguments = {"game": DUEL, "seat": "second", "opponents": opponents, "evaluate": True}
    ours = gymnasium.make_vec("Hasard-v0", 5, **arguments)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: hasard.Env(**arguments)] * 5)
    seen = [(ours.reset(seed=3), theirs.reset(seed=3))]
    for _ in range(60):
        actions = ours.action_space.sample()
        seen.append((ours.step(actions), theirs.step(actions)))
    assert sum(one[2].sum() for one, _ in seen[1:]) > 5
    for one, other in seen:
        assert one[0] in ours.observation_space
        np.testing.assert_equal(one, other)


def test_one_illegal_action_stops_the_whole_step() -> None:
    env = hasard.VectorEnv(DUEL, 3)
    with pytest.raises(ResetNeeded):
        env.step([0, 0, 0])
    env.reset(seed=1)
    before = env.match(0).save()
    with pytest.raises(hasard.IllegalMove, match="in game 2"):
        env.step([0, 0, 99])
    with pytest.raises(hasard.IllegalMove, match="3 whole numbers"):
        env.step([0, 0])
    assert env.match(0).save() == before
    env.close()
    with pytest.raises(hasard.Refused, match="closed"):
        env.step([0, 0, 0])


def test_in_self_play_the_reward_is_the_movers() -> None:
    env = hasard.VectorEnv(DUEL, 4, "all")
    _, info = env.reset(seed=1)
    paid = set()
    for _ in range(400):
        movers = [env.game.seats[seat] for seat in info["seat"]]
        _, rewards, over, _, info = env.step(env.action_space.sample())
        for game in np.flatnonzero(over):
            winners = env.match(game).result.winners
            assert rewards[game] == (0 if not winners else 1 if movers[game] in winners else -1)
            paid.add(rewards[game])
    assert paid >= {1, -1}


def test_agents_take_turns_and_each_is_paid_at_the_end() -> None:
    env, rewards = hasard.TurnEnv(DUEL), set()
    for seed in range(12):
        match, paid = hasard.Match(DUEL, seed=seed), {}
        env.reset(seed=seed)
        for agent in env.agent_iter():
            for seat in env.possible_agents:
                assert data_equivalence(env.observe(seat), match.view(seat).features, exact=True)
            _, reward, over, _, _ = env.last()
            if over:
                paid[agent] = reward
                env.step(None)
            else:
                action = env.action_space(agent).sample()
                match.play(match.moves[action], seat=agent)
                env.step(action)
        assert match.result
        winners = match.result.winners
        assert paid == {seat: 0 if not winners else 1 if seat in winners else -1 for seat in ("first", "second")}
        rewards |= set(paid.values())
    assert rewards >= {1, -1}
