import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import hasard
import policy
from hasard.engine import jar

PAGE = Path(__file__).parents[3] / "docs" / "python.md"
BLOCKS = re.findall(r"(?ms)^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", PAGE.read_text(encoding="utf-8"))
DUEL = "un-pour-tous/duel"


@pytest.mark.parametrize(("code", "shown"), BLOCKS, ids=range(len(BLOCKS)))
def test_the_manuals_programs_run(code: str, shown: str, capsys: pytest.CaptureFixture[str]) -> None:
    exec(code, {"hasard": hasard})
    assert not shown or capsys.readouterr().out == shown


def test_a_policy_plays_in_the_arena_as_it_does_in_an_environment(tmp_path: Path) -> None:
    env = hasard.VectorEnv(DUEL, 1)
    given = policy.inputs(env.layout, env.reset(seed=1)[0])
    shapes = {"state": (given.state.shape[1], 8), "move": (given.moves.shape[1], 8), "hidden": (8, 8), "score": 8}
    weights = {name: np.random.default_rng(1).normal(size=shape) for name, shape in shapes.items()}
    policy.save(tmp_path / "policy.npz", env.layout, weights)

    bots = f"mine=cmd:{sys.executable} {policy.__file__} {tmp_path / 'policy.npz'},random"
    arena = ["arena", DUEL, "--features", "--bots", bots, "--games", "1", "--clock", "60000", "--save", tmp_path]
    subprocess.run([sys.executable, "-m", "hasard", *arena], check=True, capture_output=True)

    record = json.loads((tmp_path / "game-0.json").read_text(encoding="utf-8"))
    played = hasard.Match.load(record)
    assert played.result
    assert played.result.ending != "forfeit"
    match, checked = hasard.Match(DUEL, dice="manual"), 0
    for entry in played._ask("save", since=0)["entries"]:
        text = entry.split(": ", 1)[-1]
        if match.decision and match.decision.seat == "first":
            seen = {name: array[None] for name, array in match.view().features.items()}
            assert match.moves[policy.best(env.layout, weights, seen)[0]].text == text
            checked += 1
        match.play(text)
    assert checked > 1


def test_a_fourth_game_is_an_environment_with_no_code_for_it(tmp_path: Path) -> None:
    (tmp_path / "Mine.java").write_text("""
        public class Mine implements io.github.hasard.game.GameProvider {
            public Iterable<String> ids() { return java.util.List.of("doublets"); }
            public io.github.hasard.game.Game<?, ?> game(String id) {
                System.out.println("{\\"ok\\":false}");
                return io.github.hasard.examples.Doublets.game();
            }
        }""")
    subprocess.run(["javac", "-proc:none", "-cp", jar(), tmp_path / "Mine.java"], check=True)
    (tmp_path / "META-INF/services").mkdir(parents=True)
    (tmp_path / "META-INF/services/io.github.hasard.game.GameProvider").write_text("Mine")
    with hasard.Engine(classpath=[tmp_path]) as engine:
        env = hasard.Env(hasard.Game("doublets", engine=engine), opponents="random")
        observation, _ = env.reset(seed=1)
        seen = set()
        while legal := observation["action_mask"].sum():
            assert len(np.unique(observation["moves"][:legal], axis=0)) == legal
            seen.add(observation["game"].tobytes())
            observation = env.step(env.action_space.sample())[0]
        assert len(seen) > 2
