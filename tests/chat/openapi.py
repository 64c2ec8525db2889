"""Checks requests against Discord's OpenAPI description, where DISCORD_OPENAPI names it."""

import functools
import json
import os
import re
from pathlib import Path

import jsonschema
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012

DESCRIPTION = os.environ.get("DISCORD_OPENAPI")


@functools.cache
def _description():
    described = json.loads(Path(DESCRIPTION).read_text("utf-8"))
    paths = sorted(described["paths"], key=lambda path: path.count("{"))
    patterns = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]
    return described, patterns, Registry().with_resource("discord", Resource(described, DRAFT202012)).crawl()


@functools.cache
def _validator(method, path):
    pointer = f"/paths/{path.replace('/', '~1')}/{method}/requestBody/content/application~1json/schema"
    return jsonschema.Draft202012Validator({"$ref": f"discord#{pointer}"}, registry=_description()[2])


def _on_the_wire(value, key=""):
    """Discord takes ids as numbers too, but describes them as strings."""
    if isinstance(value, dict):
        return {name: _on_the_wire(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_on_the_wire(inner, key) for inner in value]
    is_id = key in ("id", "users") or key.endswith("_id")
    return str(value) if is_id and isinstance(value, int) else value


def _shape(value, key=""):
    """Requests that differ only in free text and ids, all within the same limits, get the same verdict."""
    if isinstance(value, dict):
        return tuple((name, _shape(inner, name)) for name, inner in value.items())
    if isinstance(value, list):
        return len(value) > 5, len(value) > 10, len(value) > 25, frozenset(_shape(inner, key) for inner in value)
    if key in ("content", "description", "label", "value", "custom_id", "placeholder", "title", "nonce"):
        limits = (0, 25, 45, 80, 100, 150, 256, 1024, 2000, 4000, 4096)
        return sum(len(value) > limit for limit in limits) if isinstance(value, str) else (value,)
    return value


_passed = set()


def faults(method, path, body):
    described, patterns, _ = _description()
    method = method.lower()
    template = next((t for pattern, t in patterns if pattern.fullmatch(path) and method in described["paths"][t]), None)
    if template is None:
        return [f"{method} {path} is not in the description"]
    if body is None:
        return []
    body = _on_the_wire(body)
    shape = (method, template, _shape(body))
    if shape in _passed:
        return []
    error = jsonschema.exceptions.best_match(_validator(method, template).iter_errors(body))
    if error is not None:
        return [f"{method} {template} at {error.json_path}: {error.message[:300]}"]
    _passed.add(shape)
    return []
