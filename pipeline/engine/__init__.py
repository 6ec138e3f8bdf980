"""All that touches the insides of Snakemake or DVC: locks, signals and logs."""
