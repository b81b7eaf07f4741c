import subprocess
import sys
from pathlib import Path

from tests.service.running import save_doubtful_set

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_server_error(fresh, glee, tmp_path):
    save_doubtful_set(glee, tmp_path)
    (tmp_path / "schemathesis.toml").write_text('[parameters]\n"path.name" = "fleet"\n')
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{fresh.base_url}/openapi.json"]
    options = [
        "--checks",
        CHECKS,
        "--max-examples",
        "10",
        "--seed",
        "1",
        "--phases",
        "examples,coverage,fuzzing",
    ]
    result = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
