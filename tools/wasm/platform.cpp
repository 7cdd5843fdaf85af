// What the API reaches of pages, files and processes, for a host that has none of them.
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>

#include "search/core/zeroed_array.hpp"
#include "tools/match/players/player.hpp"
#include "tools/system/files.hpp"
#include "tools/wasm/imports.hpp"

namespace ringside {
namespace {

constexpr std::size_t kPageBytes = 4096;

std::string_view data_file(std::string_view path) {
  static std::map<std::string, std::string_view> loaded;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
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
