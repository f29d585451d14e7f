"""The protocol's messages.

They are built from its descriptor, because generated modules refuse any protobuf runtime that is
older than their generator.
"""

from importlib import resources
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

PLAY = "/solarwar.v1.Gym/Play"

_files = descriptor_pb2.FileDescriptorSet.FromString((resources.files("solarwar") / "protocol.binpb").read_bytes())
_messages = message_factory.GetMessages(_files.file, descriptor_pool.DescriptorPool())

ActRequest: Any = _messages["solarwar.v1.ActRequest"]
ActResponse: Any = _messages["solarwar.v1.ActResponse"]
Create: Any = _messages["solarwar.v1.Create"]
PlayRequest: Any = _messages["solarwar.v1.PlayRequest"]
PlayResponse: Any = _messages["solarwar.v1.PlayResponse"]
