from contextlib import closing
from multiprocessing import active_children

import pytest

from uno_access.cli.jobs import JobLostError, Jobs


def test_a_job_that_is_killed_before_its_work_is_reported():
    others = set(active_children())
    with closing(Jobs(2)) as jobs:
        jobs.start()
        process = (set(active_children()) - others).pop()
        process.kill()
        process.join()
        with pytest.raises(JobLostError):
            list(jobs.results(abs, range(4)))
