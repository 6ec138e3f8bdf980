"""Check the whole of params.yaml, and that dvc.yaml follows from it, before any work is done."""

from dialact.errors import DialactError
from pipeline.job import Job
from pipeline.study import dvc_file
from pipeline.study.params import load_params
from pipeline.study.plan import plan


def main(job: Job) -> None:
    params, study = load_params(), job.address.study
    if missing := [path for stage in plan(params, study) for path in stage.files if not path.is_file()]:
        raise DialactError(f"There is no file {missing[0]}. Put it there, or correct its name in params.yaml.")
    if dvc_file.update(params, study):
        raise DialactError(
            f"The study's stages have changed, so {dvc_file.dvc_path(study)} has been rewritten. "
            "Run the same command again."
        )
    (job.folder / "passed").write_text("params.yaml is valid\n")
