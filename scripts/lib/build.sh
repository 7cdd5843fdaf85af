# shellcheck shell=bash
# Configures and builds with CMake. Nothing here reads standard input or writes to standard output.

# shellcheck source=scripts/lib/install.sh
source "$(dirname "${BASH_SOURCE[0]}")/install.sh"

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt" 2>/dev/null || true; }

is_configured() {
  [[ -f $build/build.ninja || -f $build/Makefile ]] && [[ $(cached CMAKE_HOME_DIRECTORY) -ef $root ]]
}

# configure [CMAKE_FLAG...] keeps the generator and settings of a build folder that works already.
configure() {
  local flags=("$@") extra log
  read -ra extra <<<"${RINGSIDE_CMAKE_FLAGS:-}"
  if ! is_configured; then
    # What a failed configuration or a moved checkout left would only be in the way.
    rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" "$build/Makefile" "$build/build.ninja"
    flags+=(-DCMAKE_BUILD_TYPE=Release)
    if has_program ninja; then flags+=(-G Ninja); fi
    if has_program ccache; then flags+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  fi
  if ! log=$(cmake -S "$root" -B "$build" "${flags[@]}" "${extra[@]}" </dev/null 2>&1); then
    echo "$log" >&2
    fail "CMake could not configure $build"
  fi
}

# compile [TARGET] builds everything by default.
compile() {
  cmake --build "$build" --config Release --parallel "$(job_count)" --target "${1:-all}" </dev/null >&2 ||
    fail "the build failed"
}

# Installs what the program and its tests need, and configures both. The caller holds the lock.
prepare_tests() {
  install_packages "${build_packages[@]}" "${test_packages[@]}"
  install_node_modules
  configure -DRINGSIDE_TOOLS=ON -DRINGSIDE_TESTS=ON
}

build_everything() {
  lock_build
  prepare_tests
  compile all
  unlock_build
}

# The stamp dates from the start of the last build that succeeded, so an edit made during it still counts.
# A folder's date covers the files that were removed from it.
program_is_fresh() {
  local stamp=$build/.program-built newer
  [[ -x $build/ringside && -f $stamp && $(<"$stamp") == "$root ${RINGSIDE_CMAKE_FLAGS:-}" ]] || return 1
  newer=$(find "$root"/{CMakeLists.txt,engine,search,tools,data} "$build/CMakeCache.txt" \
    -name node_modules -prune -o -newer "$stamp" -print -quit 2>&1)
  [[ -z $newer ]]
}

configure_program() {
  local flags=(-DRINGSIDE_TOOLS=ON) type
  if [[ -n $(missing_packages "${test_packages[@]}") ]]; then flags+=(-DRINGSIDE_TESTS=OFF); fi
  configure "${flags[@]}"
  type=$(cached CMAKE_BUILD_TYPE)
  if [[ $type == Debug ]]; then say "$build is set to Debug, so the program will be slow"; fi
}

build_program() {
  if program_is_fresh; then return; fi
  lock_build
  if ! program_is_fresh; then
    rm -f "$build/.program-built"
    install_packages "${build_packages[@]}"
    say "building $build/ringside"
    configure_program
    echo "$root ${RINGSIDE_CMAKE_FLAGS:-}" >"$build/.program-building"
    compile ringside
    mv "$build/.program-building" "$build/.program-built"
  fi
  unlock_build
}
