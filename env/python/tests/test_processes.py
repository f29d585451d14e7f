import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import gymnasium
import numpy as np
import pytest

import solarwar

CLIENT = """
import solarwar, sys
envs = solarwar.make_vec("intercept", 2)
observations, _ = envs.reset(seed=0)
print(envs.worlds._stream.server.process.pid, observations.sum(), flush=True)
sys.stdin.read()
"""


def client():
    return subprocess.Popen([sys.executable, "-c", CLIENT], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return state != "" and not state.startswith("Z")


def soon(holds):
    deadline = time.monotonic() + 20
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.02)
    return holds()


def test_a_killed_client_takes_its_server_with_it():
    with client() as process:
        server = int(process.stdout.readline().split()[0])
        assert running(server)
        process.kill()
    assert soon(lambda: not running(server))


def test_a_killed_client_takes_its_evaluation_with_it():
    script = "import solarwar; solarwar.evaluate('scripted', 'intercept', 10**6, workers=1)"
    with subprocess.Popen([sys.executable, "-c", script]) as process:

        def evaluations():
            return subprocess.run(["pgrep", "-P", str(process.pid), "-f", " eval "], capture_output=True).stdout.split()

        assert soon(evaluations)
        (evaluation,) = evaluations()
        process.kill()
    assert soon(lambda: not running(int(evaluation)))


def test_sixteen_processes_start_at_once_and_exit_without_closing():
    processes = [client() for _ in range(16)]
    servers, sums = zip(*(process.stdout.readline().split() for process in processes), strict=True)
    assert (len(set(servers)), len(set(sums))) == (16, 1)
    for process in processes:
        process.communicate(timeout=60)
        assert process.returncode == 0
    assert not any(map(running, servers))


def test_a_killed_server_raises():
    with closing(solarwar.make_vec("intercept", 2)) as envs:
        envs.reset(seed=0)
        server = envs.worlds._stream.server.process
        server.kill()
        server.wait()
        for _ in range(2):
            with pytest.raises(solarwar.ServerError, match="the server at"):
                envs.step([0] * 6)


def test_closing_does_not_wait_for_a_stalled_server():
    envs = solarwar.make_vec("intercept", 2)
    envs.reset(seed=0)
    server = envs.worlds._stream.server.process
    server.send_signal(signal.SIGSTOP)
    envs.step_async([0] * 6)
    envs.close()
    assert not running(server.pid)


def test_memory_stays_flat_over_a_million_steps():
    def kilobytes(pid):
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)]))

    with closing(solarwar.make_vec("intercept", 512, "SameStep")) as envs:
        envs.reset(seed=0)
        sizes, hold = [], np.zeros(envs.num_envs, int)
        for _ in range(2):
            for _ in range(1000):
                envs.step(hold)
            sizes.append([kilobytes(os.getpid()), kilobytes(envs.worlds._stream.server.process.pid)])
    # A frame is 1.6 MB, so keeping one in twenty would show. Go's heap swings by as much as its 33 MB of worlds.
    assert (np.diff(sizes, axis=0) < 60_000).all()


def test_an_interrupted_step_can_be_followed_by_others():
    with closing(solarwar.make_vec("intercept", 1)) as envs:
        envs.reset(seed=0)
        server = envs.worlds._stream.server.process
        server.send_signal(signal.SIGSTOP)
        previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        with pytest.raises(KeyboardInterrupt):
            envs.step([0] * 3)
        signal.signal(signal.SIGALRM, previous)
        server.send_signal(signal.SIGCONT)
        assert envs.side.named(envs.step([0] * 3)[0])["own.time"][0] == 2 / 128


@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_it_runs_in_gymnasiums_worker_processes(context):
    def make():
        return gymnasium.make("solarwar:solarwar/intercept-v1")

    with closing(gymnasium.vector.AsyncVectorEnv([make] * 2, context=context)) as envs:
        envs.reset(seed=0)
        assert list(envs.step([[0], [0]])[-1]["episode_seed"]) == [0, 1]


def test_a_forked_child_is_told_and_leaves_the_parent_alone():
    with closing(solarwar.make_vec("intercept", 1)) as envs:

        def child():
            with pytest.raises(solarwar.ServerError, match="fork"):
                envs.reset()
            envs.close()
            os._exit(7)

        process = multiprocessing.get_context("fork").Process(target=child)
        process.start()
        process.join(60)
        assert process.exitcode == 7
        assert envs.reset(seed=3)[1]["episode_seed"][0] == 3


@pytest.mark.parametrize("private", [True, False])
def test_16384_worlds_step_in_one_batch(private, serve):
    with closing(solarwar.make_vec("intercept", 16384, **({} if private else {"address": serve()}))) as envs:
        envs.reset(seed=0)
        observations, *_, info = envs.step(np.zeros(envs.num_envs, int))
        assert observations[-1, 0] == 1 / 128
        assert info["episode_seed"][-1] == 16383


def test_a_token_and_tls_reach_a_guarded_server(tmp_path, serve):
    key, certificate = tmp_path / "key.pem", tmp_path / "cert.pem"
    generator = subprocess.check_output(["go", "env", "GOROOT"], text=True).strip() + "/src/crypto/tls/generate_cert.go"
    subprocess.run(["go", "run", generator, "--host=127.0.0.1", "--ca"], cwd=tmp_path, check=True, capture_output=True)
    address = serve("--token=hush", f"--tls-cert={certificate}", f"--tls-key={key}")
    with closing(solarwar.make_vec("intercept", address=address, token="hush", tls=certificate.read_bytes())) as envs:
        assert envs.reset(seed=1)[1]["episode_seed"][0] == 1
    with pytest.raises(solarwar.ServerError, match="token"):
        solarwar.make_vec("intercept", address=address, token="guess", tls=certificate.read_bytes())
    with pytest.raises(solarwar.ServerError):
        solarwar.make_vec("intercept", address=address, token="hush", tls=True)
