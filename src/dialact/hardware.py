"""What this computer can do fast."""

import os
from contextlib import AbstractContextManager

import torch

_NATIVE_BFLOAT16 = ("avx512_bf16", "amx_bf16", "bf16")


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def uses_bfloat16() -> bool:
    """True only where products in bfloat16 are native: emulated, they are many times slower than float32."""
    if os.environ.get("DIALACT_BFLOAT16") == "0":
        return False
    if torch.cuda.is_available():
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    # Only oneDNN uses these instructions, and some builds of torch lack it, as on Apple Silicon.
    has_kernels = torch.backends.mkldnn.is_available() and bool(torch.backends.mkldnn.enabled)
    return has_kernels and any(capabilities.get(flag) for flag in _NATIVE_BFLOAT16)


def fast_precision() -> AbstractContextManager[object]:
    return torch.autocast(device().type, torch.bfloat16, enabled=uses_bfloat16())


def flush_denormals() -> None:
    """Saturated gates give numbers so small that Intel CPUs slow to half speed. Call it before any thread starts."""
    torch.set_flush_denormal(True)


def processor_name() -> str:
    if torch.cuda.is_available():
        return torch.cuda.get_device_name()
    return str(torch.cpu.get_capabilities().get("cpu_name", "unknown CPU"))
