// usage: fuzzer                                     lists the parsers
//        fuzzer --parser=NAME [FLAG...] FOLDER      puts its samples into the folder, and fuzzes from there
//        fuzzer --parser=NAME FILE                  reads one input again
// The other flags are libFuzzer's, which ignores those that begin with two dashes.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <span>

#include "engine/text.hpp"
#include "tests/fuzz/parsers.hpp"
#include "tools/system/files.hpp"

namespace {

using namespace ringside;

const fuzz::Parser* chosen = nullptr;

void choose(std::string_view word) {
  if (!take_prefix(word, "--parser=")) return;
  const auto parser = std::ranges::find(fuzz::parsers(), word, &fuzz::Parser::name);
  if (parser != fuzz::parsers().end()) chosen = &*parser;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  const std::span arguments(*words, *count);
  for (const char* word : arguments) choose(word);
  if (chosen == nullptr) {
    for (const fuzz::Parser& parser : fuzz::parsers()) std::cout << parser.name << '\n';
    std::exit(arguments.size() == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
  }
  if (std::filesystem::is_directory(arguments.back())) {
    int number = 0;
    for (const std::string& sample : chosen->samples())
      write_file(arguments.back() + ("/sample-" + std::to_string(++number)), sample);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen->accepts({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
