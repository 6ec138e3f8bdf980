"""Runs every stage of a study without Snakemake or DVC, so that the libraries are imported only once."""

import sys
from importlib import import_module

from pipeline.job import Job
from pipeline.study.params import load_params
from pipeline.study.plan import plan
from pipeline.study.steps import script
from pipeline.tracking.live import tracked_live

for stage in plan(load_params(), sys.argv[1])[1:]:
    job = Job(stage.address)
    with tracked_live(job):
        job.execute(import_module(script(stage.address.step)).main)
