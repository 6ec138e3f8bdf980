"""The Lightning wrapper that every model trained by gradient shares.

A Lightning epoch here is one *round*: the steps between two validation checks. Each round draws its
batches and its dropout from the seed and its own number, so a resumed run equals an undisturbed one.
"""

import copy
import logging
import math
import signal
import sys
import warnings
import zipfile
from typing import Any

import numpy as np
import pytorch_lightning as pl
import torch
from lightning_fabric.plugins.environments.lightning import LightningEnvironment
from lightning_fabric.utilities.warnings import PossibleUserWarning
from pytorch_lightning.callbacks import ModelCheckpoint
from torch import Tensor
from torch.utils.data import DataLoader

from dialact import hardware
from dialact.errors import DialactError
from dialact.progress import Progress
from dialact.run import Run
from dialact.training.task import Schedule, Task

log = logging.getLogger(__name__)

CHECKPOINT = "last"


class TrainingLoop(pl.LightningModule):
    def __init__(self, task: Task, schedule: Schedule, run: Run) -> None:
        super().__init__()
        self.task, self.schedule, self.seed, self.on_curves = task, schedule, run.seed, run.on_curves
        self.module = task.module
        self.steps_per_epoch = len(self._plan(epoch=0))
        self.total_steps = self.steps_per_epoch * schedule.epochs
        self.rounds_per_epoch = min(schedule.checks_per_epoch, self.steps_per_epoch)
        self.curves: list[dict[str, float]] = []
        self.best_weights: dict[str, Tensor] = {}
        self.losses: list[Tensor] = []
        self.latest_rate = 0.0

    def _plan(self, epoch: int) -> list[Any]:
        return list(self.task.plan_epoch(np.random.default_rng([self.seed, epoch])))

    @property
    def checks_since_best(self) -> int:
        scores = [point[f"validation_{self.task.criterion}"] for point in self.curves]
        return len(scores) - 1 - int(np.argmax(scores)) if scores else 0

    def configure_optimizers(self) -> Any:
        optimizer = torch.optim.AdamW(
            self.task.parameter_groups(),
            lr=self.schedule.learning_rate,
            weight_decay=self.schedule.weight_decay,
            fused=True,
        )
        warmup = max(1, self.schedule.warmup * self.total_steps)
        rate = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / warmup, 1 - step / self.total_steps)
        )
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": rate, "interval": "step"}}

    def train_dataloader(self) -> DataLoader[Any]:
        epoch, part = divmod(self.current_epoch, self.rounds_per_epoch)
        plans: Any = self._plan(epoch)[part :: self.rounds_per_epoch]
        return DataLoader(plans, batch_size=None, collate_fn=self.task.collate, generator=torch.Generator())

    def on_train_start(self) -> None:
        self.progress = Progress("Training", self.total_steps, done=self.global_step)
        self._show_curves()

    def on_train_epoch_start(self) -> None:
        torch.manual_seed(np.random.SeedSequence([self.seed, self.current_epoch]).generate_state(1)[0])
        self.module.train()

    def on_train_batch_start(self, batch: Any, batch_idx: int) -> int | None:
        # A run that was killed just after its patience ran out must not train on when it resumes.
        if self.checks_since_best >= self.schedule.patience:
            self.trainer.should_stop = True
            return -1
        return None

    def training_step(self, batch: Any) -> Tensor:
        loss = self.task.loss(batch)
        self.losses.append(loss.detach())
        self.progress.advance()
        return loss

    def on_before_optimizer_step(self, optimizer: Any) -> None:
        self.latest_rate = optimizer.param_groups[0]["lr"]
        torch.nn.utils.clip_grad_norm_(self.module.parameters(), 1.0, foreach=True)

    def on_train_epoch_end(self) -> None:
        if not self.losses:
            return
        loss = torch.stack(self.losses).mean().item()
        self.losses.clear()
        if not math.isfinite(loss):
            raise DialactError("Training diverged: the loss is not finite. Lower `learning_rate`.")
        self.module.eval()
        with torch.no_grad():
            scores = {f"validation_{name}": value for name, value in self.task.validate().items()}
        epoch = (self.current_epoch + 1) / self.rounds_per_epoch
        point = {"epoch": epoch, "learning_rate": self.latest_rate, "train_loss": loss, **scores}
        log.info(", ".join(f"{name} {value:.4g}" for name, value in point.items()))
        self.curves.append({"step": self.global_step, **point})
        if self.checks_since_best == 0:
            self.best_weights = copy.deepcopy(self.module.state_dict())
        self._show_curves()

    def _show_curves(self) -> None:
        if self.on_curves:
            self.on_curves(self.curves)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint.update(curves=self.curves, best_weights=self.best_weights)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.curves, self.best_weights = checkpoint["curves"], checkpoint["best_weights"]


class _HonestExit(pl.Callback):
    """Lightning would swallow Ctrl-C, and end with the status of success after SIGTERM."""

    def on_exception(self, trainer: pl.Trainer, pl_module: pl.LightningModule, exception: BaseException) -> None:
        if isinstance(exception, KeyboardInterrupt):
            raise exception
        if trainer.received_sigterm:
            sys.exit(128 + signal.SIGTERM)


def run_loop(task: Task, schedule: Schedule, run: Run) -> None:
    for name in ("pytorch_lightning", "lightning_fabric"):
        logging.getLogger(name).setLevel(logging.WARNING)
    loop = TrainingLoop(task, schedule, run)
    callbacks: list[pl.Callback] = [_HonestExit()]
    resume_from = None
    if run.checkpoints:
        callbacks.append(ModelCheckpoint(run.checkpoints, CHECKPOINT, enable_version_counter=False))
        # Lightning copies a checkpoint from the temporary folder, so a kill or a full disk can leave half of one.
        if zipfile.is_zipfile(last := run.checkpoints / f"{CHECKPOINT}.ckpt"):
            log.info("Resuming from %s", last)
            resume_from = last
    with warnings.catch_warnings():
        # Advice about loader workers and a non-empty checkpoint folder: both are meant.
        warnings.simplefilter("ignore", PossibleUserWarning)
        warnings.filterwarnings("ignore", ".*(exists and is not empty|LeafSpec)")
        pl.Trainer(
            accelerator=hardware.device().type,
            devices=1,
            precision="bf16-mixed" if hardware.uses_bfloat16() else "32-true",
            deterministic="warn" if torch.cuda.is_available() else None,
            max_epochs=schedule.epochs * loop.rounds_per_epoch,
            reload_dataloaders_every_n_epochs=1,
            callbacks=callbacks,
            enable_checkpointing=bool(run.checkpoints),
            # One process is the whole job, also inside a cluster's allocation.
            plugins=[LightningEnvironment()],
            logger=False,
            enable_progress_bar=False,
            enable_model_summary=False,
        ).fit(loop, ckpt_path=resume_from, weights_only=True)
    task.module.load_state_dict(loop.best_weights)
    task.module.to(hardware.device()).eval()
    run.curves.extend(loop.curves)
