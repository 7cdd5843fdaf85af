// What the API reaches of threads, pages, files and processes, for a host that has none of them.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>

#include "search/core/parallel.hpp"
#include "search/core/zeroed_array.hpp"
#include "tools/match/players/player.hpp"
#include "tools/system/files.hpp"
#include "tools/system/machine.hpp"
#include "tools/wasm/imports.hpp"

namespace ringside {
namespace {

constexpr std::size_t kPageBytes = 4096;

std::string_view data_file(std::string_view path) {
  static std::map<std::string, std::string_view> loaded;
  const std::string name(path);
  if (const auto found = loaded.find(name); found != loaded.end()) return found->second;
  std::size_t size = 0;
  const char* bytes = host_data_file(name.c_str(), &size);
  if (bytes == nullptr) throw std::runtime_error("cannot load " + name);
  return loaded[name] = {bytes, size};
}

}  // namespace

namespace embedded {
std::string_view network(std::string_view path) { return data_file(path); }
std::string_view opening_table(std::string_view path) { return data_file(path); }
std::string_view puzzles(std::string_view path) { return data_file(path); }
}  // namespace embedded

int available_cores() { return 1; }
int usable_cores() { return 1; }

void run_workers(int /*count*/, const std::function<void(int)>& work) { work(0); }

void parallel_for(std::size_t count, int /*workers*/, const std::function<void(std::size_t, int)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index, 0);
}

ZeroedPages::ZeroedPages(std::size_t bytes) : data_(nullptr), bytes_((bytes / kPageBytes + 1) * kPageBytes) {
  data_ = std::aligned_alloc(kPageBytes, bytes_);
  if (data_ == nullptr) throw std::runtime_error("the browser has no memory left for the search");
  clear(bytes_);
}

ZeroedPages::~ZeroedPages() { std::free(data_); }

void ZeroedPages::clear(std::size_t bytes) { std::memset(data_, 0, bytes); }

std::string read_bytes(const std::string& path, std::size_t /*max_bytes*/) {
  throw InputError("a page cannot open " + quote(path));
}

std::unique_ptr<Player> make_outside_player(const PlayerSpec& spec, std::string_view /*game*/,
                                            const EngineHost& /*host*/) {
  throw InputError("a page cannot run " + quote(spec.command));
}

}  // namespace ringside
