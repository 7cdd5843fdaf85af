# shellcheck shell=bash disable=SC2034
# What the scripts that submit job arrays share.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# The comment at the top of the running script.
usage() { sed -n '2,/^[^#]/s/^# //p' "$0"; }

refuse() {
  say "$@"
  exit 2
}

refuse_usage() { refuse "$(usage | sed -n 1p)"; }

# Splits `[SBATCH_OPTION...] SHARDS FOLDER WORD...` into sbatch_options, shards, folder and words.
read_array_arguments() {
  if [[ ${1:-} == --help || ${1:-} == -h ]]; then
    usage
    exit 0
  fi
  sbatch_options=()
  while [[ ${1:-} == -* ]]; do
    sbatch_options+=("$1")
    shift
  done
  (($# >= 3)) || refuse_usage
  [[ $1 =~ ^[1-9][0-9]{0,5}$ ]] || refuse "SHARDS must be a whole number from 1 to 999999, not '$1'"
  shards=$1
  folder=$(realpath -m -- "$2")
  words=("${@:3}")
  [[ $folder != *\\* ]] || refuse "Slurm cannot name logs in a folder whose path has a backslash"
  has_program sbatch || fail "sbatch is not on PATH; run this where jobs are submitted to Slurm"
}

make_folder() { mkdir -p "$folder" 2>/dev/null || refuse "cannot make the folder $folder"; }
