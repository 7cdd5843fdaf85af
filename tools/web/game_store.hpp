#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "tools/record/game_record.hpp"
#include "tools/web/ids.hpp"

namespace ringside::web {

struct StoredGame {
  Id id{};
  std::int64_t revision = 0;  ///< goes up with every change, so that a stale page can be told
  std::int64_t updated = 0;   ///< in seconds since 1970
  GameRecord record;

  /// Throws `Refusal` unless the game is at that revision.
  void expect(std::int64_t seen) const;
};

/// The games of the browser, each in a game file of its own. Nothing is held in memory, so a restart loses
/// nothing. Any thread may call anything. An id that names no game throws `Refusal`.
class GameStore {
 public:
  explicit GameStore(std::string folder);

  StoredGame create(GameRecord record);
  StoredGame load(Id id) const;

  /// Applies `edit` if the game is still at that revision. If it throws, the game stays as it was.
  StoredGame change(Id id, std::int64_t revision, const std::function<void(GameRecord&)>& edit);

  void remove(Id id);

  /// The games changed last, newest first. Damaged files are left out, and left alone.
  std::vector<StoredGame> recent(std::size_t most) const;

 private:
  std::string path_of(Id id) const;
  void save(StoredGame& game) const;

  std::string folder_;
  std::mutex changing_;
};

}  // namespace ringside::web
