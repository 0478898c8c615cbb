"""Trains a network on the CPU, and writes it as ONNX. Scenes are rendered as it goes."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset

from photo import film, scenes
from photo.cards import scenes as card_scenes
from photo.networks import Cards, Grid, Hexes
from photo.samples import CardScene, GridScene, HexScene
from referee.vision.photos import Array
from referee.vision.survive import canvas

_POOL = 900
"""How many of the latest scenes the samples are cut from."""
_WEIGHTS = dict.fromkeys(canvas.SIDES, 0.15)


def _grid_loss(network: nn.Module, patches: Tensor, marks: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(network(patches), marks) * 10


def _hex_loss(network: nn.Module, patches: Tensor, labels: Tensor, marks: Tensor, clear: Tensor) -> Tensor:
    scores, feet = network(patches)
    parts = zip(canvas.FEATURES, scores.split([*canvas.FEATURES.values()], 1), labels.unbind(-1), strict=True)
    wrong = [
        functional.cross_entropy(part, truth, reduction="sum") * _WEIGHTS.get(name, 1) for name, part, truth in parts
    ]
    misplaced = functional.binary_cross_entropy_with_logits(feet, marks, clear, reduction="sum")
    return (torch.stack(wrong).sum() + misplaced * 0.25) / (labels[..., 0].numel() / 2)


def _card_loss(network: nn.Module, patches: Tensor, marks: Tensor, ways: Tensor, counts: Tensor) -> Tensor:
    seen, corners = network(patches).split([marks.shape[1], 8], 1)
    wrong = functional.binary_cross_entropy_with_logits(seen, marks, reduction="none").mean((0, 2, 3))
    corners = corners.permute(0, 2, 3, 1).unflatten(3, (4, 2))
    # Any corner may come first.
    missed = torch.stack([(corners - ways.roll(turn, 3)).abs().mean((3, 4)) for turn in range(4)]).amin(0)
    return (wrong * wrong.new_tensor([10, 15, 10, 40, 40, 4])).sum() + (missed * counts).mean() * 30


class _Plan(NamedTuple):
    network: type[nn.Module]
    render: Callable[[int, Path | None], tuple[Array, dict[str, Any]]]
    scene: type[GridScene | HexScene | CardScene]
    loss: Callable[..., Tensor]
    reuse: int
    """How many samples are cut for each scene rendered."""


_PLANS = {
    "grid": _Plan(Grid, scenes.render, GridScene, _grid_loss, 40),
    "hexes": _Plan(Hexes, scenes.render, HexScene, _hex_loss, 72),
    "cards": _Plan(Cards, card_scenes.for_training, CardScene, _card_loss, 14),
}


class _Samples(IterableDataset):
    def __init__(self, name: str, scans: Path | None) -> None:
        self.plan, self.scans = _PLANS[name], scans

    def __iter__(self) -> Iterator[tuple[Array, ...]]:
        cv2.setNumThreads(1)
        chance = np.random.default_rng(torch.initial_seed())
        pool: deque[Any] = deque(maxlen=_POOL)
        while True:
            first = int(chance.integers(scenes.TUNING // scenes.RUN)) * scenes.RUN
            for seed in range(first, first + scenes.RUN):
                picture, truth = self.plan.render(seed, self.scans)
                pool.append(self.plan.scene(film.compressed(picture, int(chance.integers(65, 96))), truth, chance))
                shares = np.array([each.weight for each in pool])
                for index in chance.choice(len(pool), self.plan.reuse, p=shares / shares.sum()):
                    yield pool[index].sample(chance)


def _orthogonal(step: Tensor) -> Tensor:
    """Muon's update (Jordan and others, 2024). PyTorch's own takes no convolutions."""
    rows = step.reshape(len(step), -1)
    rows = rows / (rows.norm() + 1e-7)
    for _ in range(5):
        gram = rows @ rows.T
        rows = 3.4445 * rows + (-4.775 * gram + 2.0315 * gram @ gram) @ rows
    return rows.view(step.shape)


def train(name: str, minutes: float, checkpoint: Path, scans: Path | None) -> nn.Module:
    """It goes on from `checkpoint`, if a run was cut short."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    plan = _PLANS[name]
    network = plan.network().to(memory_format=torch.channels_last)
    last = [*network.parameters()][-2]
    filters = [p for p in network.parameters() if p.ndim == 4 and p.shape[1] > 1 and p.shape[2] > 1 and p is not last]
    adam = torch.optim.AdamW([p for p in network.parameters() if all(p is not f for f in filters)], betas=(0.9, 0.98))
    momenta, done, spent = [torch.zeros_like(weights) for weights in filters], 0, 0.0
    if checkpoint.exists():
        weights, moments, momenta, done, spent = torch.load(checkpoint)
        network.load_state_dict(weights)
        adam.load_state_dict(moments)
    torch.manual_seed(done)
    # One core renders, and the others train.
    torch.set_num_threads(max((os.cpu_count() or 1) - 1, 1))
    batches = DataLoader(_Samples(name, scans), 8, num_workers=1, multiprocessing_context="spawn", prefetch_factor=16)
    start, losses = monotonic() - spent, []
    for step, (patches, *truths) in enumerate(batches, done + 1):
        progress = (spent := monotonic() - start) / (minutes * 60)
        rate = min(step / 100, 1, max(1.005 - progress, 0) / 0.75)
        if progress > 0.92:
            # A photo is read alone, so the last steps do without the batch's statistics too.
            network.eval()
            rate /= 2
        loss = plan.loss(network, patches.permute(0, 3, 1, 2).float(), *truths)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 3)
        adam.param_groups[0]["lr"] = 2e-3 * rate
        adam.step()
        with torch.no_grad():
            for weights, momentum in zip(filters, momenta, strict=True):
                momentum.mul_(0.92).add_(weights.grad)
                weights.mul_(1 - 4e-4 * rate).sub_(_orthogonal(weights.grad + 0.92 * momentum), alpha=0.014 * rate)
        losses.append(loss.detach())
        if step % 500 == 0 or progress >= 1:
            print(f"{name}: step {step}, loss {torch.stack(losses).mean():.3f}, {spent:.0f} s", flush=True)
            torch.save((network.state_dict(), adam.state_dict(), momenta, step, spent), checkpoint)
            losses.clear()
        if progress >= 1:
            break
    return network.eval()


def export(network: nn.Module, path: Path) -> None:
    # The older exporter writes no stack traces, and so no paths, into the file.
    torch.onnx.export(
        network,
        (torch.zeros(1, 3, 288, 320),),
        path,
        input_names=["picture"],
        dynamic_axes={"picture": {2: "height", 3: "width"}},
        opset_version=17,
        dynamo=False,
    )
