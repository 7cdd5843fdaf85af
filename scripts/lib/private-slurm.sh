# shellcheck shell=bash
# A one-node Slurm for tests. All its state is in one folder, and it listens on loopback only.

# shellcheck source=scripts/lib/install.sh
source "$(dirname "${BASH_SOURCE[0]}")/install.sh"

slurm_daemons=()

# Debian starts and enables the service of each package that it installs. Those that were there stay as they are.
install_slurm() {
  local package missing
  mapfile -t missing < <(missing_packages "${slurm_packages[@]}")
  install_packages "${slurm_packages[@]}"
  for package in "${missing[@]}"; do
    if [[ $package == slurm-client ]]; then continue; fi
    if has_program service; then service "$package" stop >/dev/null 2>&1 || true; fi
    if has_program update-rc.d; then update-rc.d "$package" disable >/dev/null 2>&1 || true; fi
    if has_program deb-systemd-helper; then
      DPKG_MAINTSCRIPT_PACKAGE=$package deb-systemd-helper disable "$package.service" || true
    fi
  done
}

# wait_until WHAT COMMAND...
wait_until() {
  local deadline=$((SECONDS + 300))
  until "${@:2}"; do
    ((SECONDS < deadline)) || fail "gave up waiting until $1"
    sleep 0.2
  done
}

# The first of two ports in a row that no socket has, below those that the kernel hands out.
free_ports() {
  local port=$((20000 + RANDOM % 10000))
  while grep -Eqs "$(printf ':(%04X|%04X) ' "$port" $((port + 1)))" /proc/net/tcp /proc/net/tcp6; do
    port=$((port + 2))
  done
  echo "$port"
}

write_slurm_configuration() {
  local home=$1 port
  port=$(free_ports)
  cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$home/munge.socket,cred_expire=5
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=test Nodes=localhost Default=YES
END
}

# start_daemon FOLDER PROGRAM ARGUMENT...
start_daemon() {
  "${@:2}" </dev/null >"$1/$2.log" 2>&1 &
  slurm_daemons=($! "${slurm_daemons[@]}")
}

node_is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader 2>/dev/null) ]]; }

# start_slurm FOLDER also points the Slurm commands of this shell at it.
start_slurm() {
  local home=$1
  unset "${!SLURM_@}" "${!SBATCH_@}" "${!SQUEUE_@}" "${!SINFO_@}" "${!SCANCEL_@}"
  export SLURM_CONF=$home/slurm.conf PATH=$PATH:/usr/sbin
  mkdir -p "$home/state" "$home/spool"
  write_slurm_configuration "$home"
  mungekey --create --keyfile="$home/munge.key"
  start_daemon "$home" munged --foreground --socket="$home/munge.socket" --key-file="$home/munge.key" \
    --pid-file="$home/munge.pid" --seed-file="$home/munge.seed"
  wait_until "munge is up" test -S "$home/munge.socket"
  start_daemon "$home" slurmctld -D
  start_daemon "$home" slurmd -D -N localhost
  wait_until "the node is up" node_is_idle
}

stop_slurm() {
  local daemon
  if ((${#slurm_daemons[@]} == 0)); then return; fi
  if timeout 5 scancel --partition=test 2>/dev/null; then (wait_until "the jobs end" queue_is_empty) || true; fi
  for daemon in "${slurm_daemons[@]}"; do
    kill "$daemon" 2>/dev/null || true
    wait "$daemon" || true
  done
}
