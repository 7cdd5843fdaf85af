# shellcheck shell=bash
# Builds with Clang and its sanitizers, each in a folder inside the usual build folder.

# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"

usual_build=$build

# build_instrumented FOLDER TARGET [CMAKE_FLAG...] leaves $build naming the new folder.
build_instrumented() {
  build=$usual_build/$1
  lock_build
  install_packages "${build_packages[@]}" "${test_packages[@]}" "${sanitizer_packages[@]}"
  configure -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS_RELEASE=-O1 "${@:3}"
  compile "$2"
  unlock_build
}
