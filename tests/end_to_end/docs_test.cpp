#include <algorithm>
#include <filesystem>
#include <regex>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

// The manual: a block marked `sh` is a quick example, and is run here. Slow ones are only indented.
namespace ringside::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pages() {
  std::vector<fs::path> paths = {source_path("README.md")};
  for (const char* folder : {"docs", "data"}) {
    for (const auto& entry : fs::recursive_directory_iterator(source_path(folder))) {
      if (entry.path().extension() == ".md") paths.push_back(entry.path());
    }
  }
  return paths;
}

std::vector<std::string> examples_in(const fs::path& page) {
  std::vector<std::string> scripts;
  bool inside = false;
  for (const std::string& line : lines_of(read_file(page))) {
    if (line.starts_with("```")) {
      inside = line == "```sh";
      if (inside) scripts.emplace_back();
    } else if (inside) {
      scripts.back() += line + '\n';
    }
  }
  return scripts;
}

/// The names that a page's headings have in links.
std::vector<std::string> anchors_in(const fs::path& page) {
  std::vector<std::string> anchors;
  for (const std::string& line : lines_of(read_file(page))) {
    if (!line.starts_with('#')) continue;
    std::string& anchor = anchors.emplace_back();
    for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
      if (letter == ' ' || letter == '-') anchor += '-';
      if (std::isalnum(letter) || letter >= 0x80) anchor += static_cast<char>(std::tolower(letter));
    }
  }
  return anchors;
}

TEST_CASE("the quick examples of each page work in turn, in an empty folder") {
  const std::string path = fs::path(program_path()).parent_path().string() + ':' + std::getenv("PATH");
  int examples = 0;
  for (const fs::path& page : pages()) {
    const TempFolder folder;
    for (const std::string& script : examples_in(page)) {
      const Outcome outcome = run_command({"bash", "-e", "-o", "pipefail", "-c", script}, "",
                                          {.environment = {{"PATH", path}}, .folder = folder.path()});
      INFO(page.string() << ":\n" << script << outcome.err);
      CHECK(outcome.status == 0);
      ++examples;
    }
  }
  CHECK(examples >= 15);
}

TEST_CASE("every link leads to a file of the project, and to a heading if it names one") {
  const std::regex link(R"(\]\(([^):#]*)#?([^):]*)\))");
  for (const fs::path& page : pages()) {
    const std::string text = read_file(page);
    for (std::sregex_iterator found(text.begin(), text.end(), link), end; found != end; ++found) {
      const fs::path target = found->str(1).empty() ? page : page.parent_path() / found->str(1);
      INFO(page.string() << ": " << found->str());
      REQUIRE(fs::exists(target));
      if (!found->str(2).empty()) CHECK(std::ranges::count(anchors_in(target), found->str(2)) > 0);
    }
  }
}

}  // namespace
}  // namespace ringside::test
