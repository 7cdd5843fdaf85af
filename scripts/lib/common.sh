# shellcheck shell=bash
# What every script starts from: where things are, how to speak, and how much may run at once.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." >/dev/null && pwd -P)
build=$(realpath -m "${RINGSIDE_BUILD_DIR:-$root/build}")

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

has_program() { command -v "$1" >/dev/null; }

# One job for each core, as far as each can have 1 GiB. A container's limits count.
job_count() {
  if [[ ${CMAKE_BUILD_PARALLEL_LEVEL:-} =~ ^[1-9][0-9]*$ ]]; then
    echo "$CMAKE_BUILD_PARALLEL_LEVEL"
    return
  fi
  local jobs limit limits=() quota period bytes
  jobs=$(nproc)
  limits+=("$(awk '/^MemAvailable:/ { print int($2 / 1048576) }' /proc/meminfo 2>/dev/null || true)")
  if read -r quota period 2>/dev/null </sys/fs/cgroup/cpu.max && [[ $quota != max ]]; then
    limits+=($(((quota + period - 1) / period)))
  fi
  if read -r bytes 2>/dev/null </sys/fs/cgroup/memory.max && [[ $bytes != max ]]; then
    limits+=($((bytes >> 30)))
  fi
  for limit in "${limits[@]}"; do
    if [[ -n $limit ]] && ((limit < jobs)); then jobs=$limit; fi
  done
  echo $((jobs > 1 ? jobs : 1))
}

# Waits until no other script is installing or building for this build folder.
lock_build() {
  if ! mkdir -p "$build" 2>/dev/null || [[ ! -w $build ]]; then
    fail "cannot write to $build; name another folder in RINGSIDE_BUILD_DIR"
  fi
  exec 9>>"$build/.lock"
  if ! flock --nonblock 9; then
    say "waiting for another build to finish"
    flock 9
  fi
}

unlock_build() { exec 9>&-; }
