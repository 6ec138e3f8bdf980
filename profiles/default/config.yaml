# Snakemake loads this by itself. Its own bookkeeping is off because dvc.lock judges what is stale or
# half-written, and the Snakefile holds a lock that a kill cannot leave behind.
rerun-triggers: [mtime]
drop-metadata: true
ignore-incomplete: true
nolock: true
scheduler: greedy
