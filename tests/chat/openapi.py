"""Checks requests against Discord's OpenAPI description, where DISCORD_OPENAPI names it."""

import functools
import json
import os
import re
from pathlib import Path

import jsonschema_rs

DESCRIPTION = os.environ.get("DISCORD_OPENAPI")


@functools.cache
def _description():
    described = json.loads(Path(DESCRIPTION).read_text("utf-8"))
    paths = sorted(described["paths"], key=lambda path: path.count("{"))
    patterns = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]
    return described, patterns


@functools.cache
def _validator(method, path):
    described, _ = _description()
    schema = described["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"]
    return jsonschema_rs.Draft202012Validator({**schema, "components": described["components"]})


def _on_the_wire(value, key=""):
    """Discord takes ids as numbers too, but describes them as strings."""
    if isinstance(value, dict):
        return {name: _on_the_wire(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_on_the_wire(inner, key) for inner in value]
    is_id = key in ("id", "users", "roles") or key.endswith("_id")
    return str(value) if is_id and isinstance(value, int) else value


def faults(method, path, body):
    described, patterns = _description()
    method = method.lower()
    template = next((t for pattern, t in patterns if pattern.fullmatch(path) and method in described["paths"][t]), None)
    if template is None:
        return [f"{method} {path} is not in the description"]
    if body is None:
        return []
    error = next(iter(_validator(method, template).iter_errors(_on_the_wire(body))), None)
    return [] if error is None else [f"{method} {template} at {error.instance_path}: {error.message[:300]}"]
