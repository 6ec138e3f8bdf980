import random
import runpy
from pathlib import Path

import dask
import pandas as pd
from dask.distributed import Client, LocalCluster

from dialact import Tagger

RECIPE = Path(__file__).parents[2] / "docs/recipes/dask_parquet.py"
LINES = ["Is it expensive?", "Yeah.", "No.", "I moved here last year.", "Can you send it?", "Sure.", "[laughs]"]


def test_the_recipe_gives_the_rows_of_one_process(tmp_path):
    rng, tagger = random.Random(0), Tagger(links=True)
    rows = [(f"c{call}", turn, rng.choice("AB"), rng.choice(LINES)) for call in range(6) for turn in range(30)]
    talk = pd.DataFrame(rows, columns=["conversation", "turn", "speaker", "text"])
    # Each conversation is scattered over the days, and with more days than conversations some partitions are empty.
    talk["day"] = [f"d{rng.randrange(8)}" for _ in rows]
    talk.sample(frac=1, random_state=0).to_parquet(tmp_path / "talk", partition_cols=["day"], index=False)

    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with dask.config.set({"temporary-directory": str(tmp_path)}), LocalCluster(**options) as cluster, Client(cluster):
        runpy.run_path(str(RECIPE))["tag_data_set"](tmp_path / "talk", tmp_path / "tagged", tagger)

    found = pd.read_parquet(tmp_path / "tagged").sort_values(["conversation", "turn"], ignore_index=True)
    assert len(list((tmp_path / "tagged").iterdir())) > 6
    assert found.to_csv() == tagger.tag_frame(talk, with_language=True).to_csv()
