# `snakemake --profile profiles/slurm STUDY` submits each stage as a job. See docs/cluster.md.
executor: slurm
jobs: 20
# Seconds for a finished job's files to appear on a network file system.
latency-wait: 60
# The plugin's logs, which would otherwise be deleted when a job succeeds, hold the training curves.
slurm-logdir: .work/slurm
slurm-keep-successful-logs: true
