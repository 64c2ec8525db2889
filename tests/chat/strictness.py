"""What Discord enforces and SimCord does not."""

import discord
from simcord import BackendError
from simcord.backend.access import channel_accessible

from tests.chat import openapi

FILE_LIMIT = 10 * 1024 * 1024
ANNOUNCEMENTS, PRIVATE_THREAD = 5, 12


def _server_of(backend, path):
    _, kind, number, *token = path.split("/")
    if kind == "channels":
        return backend.get_channel(int(number)).guild_id
    return next((it.guild_id for it in reversed(backend.interactions.values()) if it.token == token[0]), None)


class Strictness:
    """Wraps SimCord's dispatch. Breaches of Discord's limits are collected in `faults`."""

    def __init__(self, dispatch):
        self.faults = []
        self.closed_dms = set()
        self.archived = set()
        self.hurried_dms = set()
        """People to whom a DM cannot be opened just now."""
        self.limited_uploads = set()
        self.full_of_threads = set()
        self.without_the_bot = set()
        """These three hold servers."""
        self.refused = 0
        self._dispatch = dispatch

    def __call__(self, backend, method, path, *, json=None, files=None, **more):
        self._check_limits(json, files or [])
        if openapi.DESCRIPTION:
            self.faults += openapi.faults(method, path, json)
        if method == "PUT" and path.endswith("/commands"):
            self.faults += [
                f"/{it['name']} is offered to user installs" for it in json if it["integration_types"] != [0]
            ]
        try:
            if files and _server_of(backend, path) in self.limited_uploads:
                raise BackendError(403, 400001, "Access to file uploads has been limited for this guild")
            if path == "/users/@me/channels" and int(json["recipient_id"]) in self.hurried_dms:
                raise BackendError(400, 40003, "You are opening direct messages too fast")
            if path.startswith("/channels/"):
                self._check_access(backend, backend.get_channel(int(path.split("/")[2])), method, path)
            if path.startswith("/channels/") and "/messages" in path and method in ("POST", "PATCH"):
                self._check_channel(backend, int(path.split("/")[2]), method, json or {}, files)
            return self._dispatch(backend, method, path, json=json, files=files, **more)
        except BackendError as error:
            self.refused += error.status == 403
            raise

    def _check_limits(self, json, files):
        for file in files:
            if len(file.fp.getvalue()) > FILE_LIMIT:
                self.faults.append(f"{file.filename} is over the file limit")
            if not 0 < len(file.description or "") <= 1024:
                self.faults.append(f"{file.filename} needs an alt text of at most 1,024 characters")
        if isinstance(json, dict):
            self._check_layout(json.get("data") or json, files)
        if isinstance(json, dict) and len((json.get("data") or {}).get("choices", [])) > 25:
            self.faults.append("more than 25 autocomplete choices")

    def _check_layout(self, message, files):
        """Discord finds a gallery's picture only among the uploads, and the kept attachments that are named."""
        named = {file.filename for file in files} | {it.get("filename") for it in message.get("attachments") or ()}
        for component in message.get("components") or ():
            for item in component.get("items", ()):
                if item["media"]["url"].removeprefix("attachment://") not in named:
                    self.faults.append(f"{item['media']['url']} is neither uploaded nor kept")
                if not item.get("description"):
                    self.faults.append(f"{item['media']['url']} needs an alt text")

    def _check_access(self, backend, channel, method, path):
        is_outside = channel.type == PRIVATE_THREAD and not channel_accessible(backend, channel.id, backend.bot_user.id)
        if is_outside or channel.guild_id in self.without_the_bot:
            raise BackendError(403, 50001, "Missing Access")
        if method == "POST" and path.endswith("/threads"):
            if channel.guild_id in self.full_of_threads:
                raise BackendError(400, 160006, "Maximum number of active threads reached")
            if channel.type == ANNOUNCEMENTS and "/messages/" not in path:
                raise BackendError(400, 50024, "Cannot execute action on this channel type")

    def _check_channel(self, backend, channel_id, method, json, files):
        channel = backend.get_channel(channel_id)
        if channel.guild_id is None:
            if method == "POST" and self.closed_dms.intersection(channel.recipient_ids):
                raise BackendError(403, 50007, "Cannot send messages to this user")
            return
        if method == "PATCH" and channel_id in self.archived:
            raise BackendError(400, 50083, "Thread is archived")
        self.archived.discard(channel_id)
        granted = discord.Permissions(backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel_id))
        if (files and not granted.attach_files) or (json.get("embeds") and not granted.embed_links):
            raise BackendError(403, 50013, "Missing Permissions")
