"""Tag a partitioned Parquet data set on Dask. Run it with `python dask_parquet.py talk/ tagged/`.

The data set has the columns conversation, turn, speaker and text. A conversation may lie in several files.
"""

import sys

import dask.dataframe as dd
import pandas as pd
from dask.distributed import Client

from dialact import Tagger


def tag_partition(rows: pd.DataFrame, tagger: Tagger) -> pd.DataFrame:
    # Every partition must have the same columns, whether or not its talk is all English.
    return tagger.tag_frame(rows.sort_values(["conversation", "turn"]), with_language=True)


def tag_data_set(source: str, target: str, tagger: Tagger) -> None:
    # An act depends on the turns before it, so each conversation must be whole in one partition, and in order.
    talk = dd.read_parquet(source).shuffle("conversation")
    columns = tag_partition(talk.head(0), tagger)
    talk.map_partitions(tag_partition, tagger, meta=columns).to_parquet(target, write_index=False)


if __name__ == "__main__":
    # One process for each core. Dask sets OMP_NUM_THREADS=1 in them, so that each tags on one thread.
    with Client(threads_per_worker=1, dashboard_address=None):
        tag_data_set(sys.argv[1], sys.argv[2], Tagger(links=True))
