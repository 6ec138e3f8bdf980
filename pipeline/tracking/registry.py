"""Logs a bundle as an MLflow model, for `mlflow models serve`. Run by itself, it logs the default model."""

import shutil
import sys
import tempfile
from importlib.metadata import requires
from pathlib import Path

import dialact
from dialact.bundle.manifest import read_manifest
from dialact.bundle.named import MODELS, find_model
from dialact.errors import DialactError
from pipeline.tracking.store import IDENTITY, mlflow_client, open_experiment

EXPERIMENT = "models"


def register(bundle: Path) -> str:
    """Log the bundle unless it is the latest version already, and return the model's address."""
    manifest = read_manifest(bundle)
    name, identity = f"dialact-{manifest.name}", " ".join([*manifest.sha256.values(), str(manifest.temperature)])
    with mlflow_client() as client:
        import mlflow

        experiment = open_experiment(client, EXPERIMENT)
        versions = client.search_model_versions(f"name = '{name}'", order_by=["version_number DESC"])
        if not versions or versions[0].tags.get("identity") != identity:
            mlflow.set_tracking_uri(client.tracking_uri)
            tags = {"commit": manifest.commit, "licence": manifest.licence}
            with mlflow.start_run(experiment_id=experiment, run_name=name, tags={IDENTITY: identity, **tags}):
                mlflow.register_model(_log(bundle, name), name, tags={"identity": identity, **tags})
    return f"models:/{name}/latest"


def _log(bundle: Path, name: str) -> str:
    import mlflow.pyfunc
    from mlflow.models import ModelSignature
    from mlflow.types.schema import AnyType, ColSpec, ParamSchema, ParamSpec, Schema

    labels = [ColSpec(AnyType(), column, required=False) for column in ("speaker", "conversation")]
    signature = ModelSignature(
        Schema([ColSpec("string", "text"), *labels]), params=ParamSchema([ParamSpec("segment", "boolean", False)])
    )
    with tempfile.TemporaryDirectory() as scratch:
        # dialact is on no package index, so the model carries its code and names only its dependencies.
        ignored = shutil.ignore_patterns(*(model.folder.name for model in MODELS.values()), "__pycache__")
        code = shutil.copytree(Path(dialact.__file__).parent, Path(scratch, "dialact"), ignore=ignored)
        return mlflow.pyfunc.log_model(
            name=name,
            python_model=str(Path(__file__).with_name("served_model.py")),
            artifacts={"bundle": str(bundle)},
            code_paths=[str(code)],
            signature=signature,
            pip_requirements=["mlflow", *(line for line in requires("dialact") or [] if "extra ==" not in line)],
        ).model_uri


if __name__ == "__main__":
    try:
        print(register(find_model(None)))
    except DialactError as error:
        sys.exit(str(error))
