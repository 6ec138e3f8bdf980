"""The tagger as an MLflow model. MLflow stores this file, so the model holds no pickle."""

from typing import Any

from mlflow.exceptions import MlflowException
from mlflow.models import set_model
from mlflow.pyfunc.model import PythonModel

from dialact.errors import DialactError
from dialact.tagging.tagger import Tagger


class ServedTagger(PythonModel):
    # MLflow would read type hints as a schema, and the model is logged with one.
    _skip_type_hint_validation = True

    def load_context(self, context: Any) -> None:
        self.tagger = Tagger(context.artifacts["bundle"])

    def predict(self, context: Any, model_input: Any, params: dict[str, Any] | None = None) -> Any:
        try:
            tagged = self.tagger.tag_frame(model_input, segment=(params or {}).get("segment", False))
        except DialactError as error:
            raise MlflowException.invalid_parameter_value(str(error)) from None
        # JSON has no NaN.
        return tagged.astype(object).where(tagged.notna(), None)


set_model(ServedTagger())
