"""Two computers on a network of their own, as Linux namespaces. Nothing of it reaches outside."""

import os
import subprocess
from contextlib import ExitStack, contextmanager

HOST_ADDRESS = "192.168.77.1"
_STAY = ("sh", "-c", "echo ready && exec cat")


@contextmanager
def two_computers():
    """What to put before a command to run it on the one, and on the other."""
    # Anyone but root needs a user namespace, in which they may make the others.
    own_user = () if os.geteuid() == 0 else ("--user", "--map-root-user")
    as_that_user = ("--user", "--preserve-credentials") if own_user else ()
    with ExitStack() as stack:

        def computer(*command):
            holder = subprocess.Popen([*command, *_STAY], stdin=-1, stdout=-1)
            stack.enter_context(holder)
            assert holder.stdout.readline(), "this system allows no network namespace"
            return holder.pid, ("nsenter", f"--target={holder.pid}", "--net", *as_that_user)

        _, one = computer("unshare", "--net", *own_user)
        pid, other = computer(*one, "unshare", "--net")
        _ip(one, f"link add lan type veth peer name lan netns {pid}")
        for there, address in ((one, HOST_ADDRESS), (other, "192.168.77.2")):
            _ip(there, f"address add {address}/24 dev lan", "link set lan up", "link set lo up")
        yield one, other


def _ip(there, *commands):
    for command in commands:
        subprocess.run([*there, "ip", *command.split()], check=True)
