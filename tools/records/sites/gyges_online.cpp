#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/records/sites/sites.hpp"

// gyges-online has no export, so this is the list on a game's page, copied: "3. P1 e1 → b2 35m". A browser
// may put anything or nothing between the items, so all spaces are dropped first.
namespace ringside::sites {
namespace {

constexpr std::string_view kFirstItem = "1.p1set";

std::string squeezed(std::string_view text) {
  std::string kept = lower_case(plain_text(text));
  std::erase_if(kept, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '|' || c == ','; });
  return replace_all(replace_all(kept, "→", ">"), "×", "x");
}

class OnlineList {
 public:
  explicit OnlineList(std::string_view text) : rest_(text) {}

  GameRecord read() {
    while (take_prefix(rest_, next_number())) {
      const bool p1 = take_prefix(rest_, "1");
      if (!p1 && !take_prefix(rest_, "2")) refuse("P1 or P2");
      // A toss decides who moves after the set-ups. If that is P2, the board is turned to make P2 South.
      const std::size_t ply = record_.moves.size();
      if (ply == 2 && !p1) turn_board();
      if (p1 != ((ply % 2 == 0) != turned_)) throw error("it is the other player's turn");
      record_.moves.push_back(ply < 2 ? take_setup() : take_move(p1));
      if (!rest_.starts_with(next_number())) skip_time();
    }
    // A selection may take in words of the page, but nothing that could be part of the list.
    if (rest_.find(".p") != std::string_view::npos || rest_.find('>') != std::string_view::npos) {
      refuse("the number of the next move");
    }
    record_.players[turned_].name = "P1";
    record_.players[!turned_].name = "P2";
    return record_;
  }

 private:
  std::string next_number() const { return fmt::format("{}.p", record_.moves.size() + 1); }

  void turn_board() {
    turned_ = true;
    std::ranges::reverse(record_.moves);
    for (std::string& setup : record_.moves) std::ranges::reverse(setup);
  }

  std::string take_setup() {
    if (!take_prefix(rest_, "set")) refuse("a set-up such as 'set 213132'");
    std::string setup(rest_.substr(0, 6));
    rest_.remove_prefix(setup.size());
    return setup;
  }

  std::string take_move(bool p1) {
    std::vector<std::string> squares = {take_square(p1)};
    if (take_prefix(rest_, "x")) squares.push_back(take_square(p1));
    if (!take_prefix(rest_, ">") && !take_prefix(rest_, "->")) refuse("an arrow");
    squares.push_back(take_square(p1));
    return move_of(squares);
  }

  std::string take_square(bool p1) {
    if (take_prefix(rest_, p1 ? "p2*" : "p1*")) return "goal";
    const std::string square(rest_.substr(0, 2));
    if (square.size() < 2 || square[0] < 'a' || square[0] > 'f' || square[1] < '1' || square[1] > '6') {
      refuse("a square or the mover's goal");
    }
    rest_.remove_prefix(2);
    return turned_ ? turned(square) : square;
  }

  /// "12s", "1.5h", or a dash if it is unknown.
  void skip_time() {
    const std::size_t unit = rest_.find_first_not_of("0123456789.");
    if (unit < rest_.size() &&
        std::string_view(unit == 0 ? "-" : "smhd").find(rest_[unit]) != std::string_view::npos) {
      rest_.remove_prefix(unit + 1);
    }
  }

  InputError error(std::string_view cause) const {
    return InputError{fmt::format("move {}: {}", record_.moves.size() + 1, cause)};
  }

  [[noreturn]] void refuse(std::string_view expected) const {
    throw error(fmt::format("expected {}, not {}", expected, quote(rest_.substr(0, 12))));
  }

  std::string_view rest_;
  GameRecord record_ = new_record(true);
  bool turned_ = false;
};

}  // namespace

bool is_gyges_online(std::string_view head) { return squeezed(head).find(kFirstItem) != std::string::npos; }

std::vector<Entry> gyges_online_games(std::string_view text) {
  const std::string all = squeezed(text);
  std::vector<Entry> games;
  // What comes before the first game is a heading, unless it is the end of another list.
  std::size_t at = all.find(kFirstItem);
  if (all.substr(0, at).find('>') != std::string::npos) at = 0;
  while (at < all.size() && games.size() <= kMaxGames) {
    const std::size_t end = all.find(kFirstItem, at + 1);
    games.push_back({0, [list = all.substr(at, end - at)] { return OnlineList(list).read(); }});
    at = end;
  }
  return games;
}

}  // namespace ringside::sites
