"""Converts a SmolLM2 checkpoint, as the hub serves it, into the quantised GGUF file that llama.cpp reads."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

CHECKPOINT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def convert(checkpoint: Path, target: Path, quantisation: str) -> None:
    """Write the checkpoint in that folder to `target`, with its matrices in a GGML type such as "Q8_0"."""
    config = _read(checkpoint / "config.json")
    writer = gguf.GGUFWriter(target, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, checkpoint, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for source_name, weights in _tensors(checkpoint / "model.safetensors"):
        name = names.get_name(source_name, try_suffixes=(".weight",))
        assert name is not None, source_name
        if count := heads.get(source_name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs of a head's rows; the checkpoint rotates its two halves.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        # The embedding also scores each next token, and rounding it coarsely costs the most.
        kind = gguf.GGMLQuantizationType[
            "F32" if weights.ndim == 1 else "Q8_0" if name == "token_embd.weight" else quantisation
        ]
        writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    tokenizer = _read(checkpoint / "tokenizer.json")
    numbers = tokenizer["model"]["vocab"]
    tokens = sorted(numbers, key=numbers.get)
    special = {added["content"] for added in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read(checkpoint / "tokenizer_config.json")["chat_template"])


def _tensors(path: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """Read a safetensors file of bfloat16, which its own library can only hand to PyTorch."""
    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        header.pop("__metadata__", None)
        origin = file.tell()
        for name, entry in header.items():
            if entry["dtype"] != "BF16":
                raise ValueError(f"{name} is {entry['dtype']}, not BF16")
            start, end = entry["data_offsets"]
            file.seek(origin + start)
            widened = np.frombuffer(file.read(end - start), "<u2").astype(np.uint32)
            widened <<= 16
            yield name, widened.view(np.float32).reshape(entry["shape"])
