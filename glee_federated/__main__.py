from glee_federated.cli import run

run()
