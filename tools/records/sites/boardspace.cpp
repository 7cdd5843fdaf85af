#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/text.hpp"
#include "tools/records/sites/sites.hpp"

// Boardspace writes SGF with one command, a click or a robot's move, in each node. P0 plays from row 6.
namespace ringside::sites {
namespace {

constexpr std::size_t kMaxProperties = 100'000;  // of one game

constexpr char kEscape = '\x1b';

struct Property {
  std::string name;  ///< in lower case
  std::string value;
  std::size_t line = 0;
};

/// "Mon Mar 02 09:15:00 GMT 2026" as "2026-03-02".
std::string boardspace_date(std::string_view text) {
  constexpr std::string_view kMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
  const std::vector<std::string> words = split(text, " ");
  const std::size_t month = words.size() == 6 ? kMonths.find(words[1]) : std::string_view::npos;
  if (month == std::string_view::npos) return printable(text);
  return printable(fmt::format("{}-{:02}-{:0>2}", words[5], month / 3 + 1, words[2]));
}

/// Gathers commands into moves. A player may take clicks back until "Done".
class Clicks {
 public:
  GameRecord read(const std::vector<Property>& properties) {
    for (const auto& [name, value, line] : properties) {
      try {
        read_property(name, value);
      } catch (const InputError& error) {
        throw InputError(fmt::format("line {}: {} {}", line, quote(value), error.what()));
      }
    }
    if (!turned_) std::swap(record_.players[0], record_.players[1]);
    return record_;
  }

 private:
  void read_property(const std::string& name, const std::string& value) {
    if (name.ends_with(kEscape)) throw InputError("holds a terminal's colour codes");
    if (name == "dt") record_.date = boardspace_date(value);
    if (name == "gn") record_.source = "Boardspace " + printable(value);
    if (name != "p0" && name != "p1" && name != "p-1") return;
    words_ = split(lower_case(value), " \n");
    if (!words_.empty() && words_[0].find_first_not_of("0123456789-") == std::string::npos) {
      words_.erase(words_.begin());
    }
    if (words_.empty() || words_[0] == "time" || words_[0] == "ranking") return;
    if (words_[0] == "id") {
      std::string_view player = trim(trim(value).substr(2));
      if (player.size() > 1 && player.ends_with('"') && take_prefix(player, "\"")) player.remove_suffix(1);
      record_.players[name == "p1"].name = printable(player);
    } else if (!over_) {
      obey(words_[0]);
    }
  }

  void obey(const std::string& command) {
    const Side mover = record_.moves.size() % 2 == 0 ? Side::first : Side::second;
    if (command == "start" && record_.moves.empty()) {
      turned_ = word(1) != "p1";
    } else if (command == "resign") {
      resigning_ = !resigning_;
    } else if (command == "winontime" || (command == "done" && resigning_)) {
      record_.ending = command == "done" ? Ending{win_for(other(mover)), Reason::resignation}
                                         : Ending{win_for(mover), Reason::time};
      over_ = true;
    } else if (command == "edit") {
      throw InputError("rearranges the board, so the game cannot be followed");
    } else if (record_.moves.size() < 2) {
      set_up(command);
    } else {
      move(command);
    }
  }

  void set_up(const std::string& command) {
    if (command == "done") {
      record_.moves.push_back(std::exchange(row_, "000000"));
    } else if (command == "onboard") {
      std::swap(rack_slot(), home_square(3));
    } else if (command == "pick" || command == "drop") {
      std::swap(hand_, rack_slot());
    } else if (command == "pickb" || command == "dropb") {
      std::swap(hand_, home_square(1));
    } else {
      throw InputError("is not a command of a set-up");
    }
  }

  void move(const std::string& command) {
    if (command == "done") {
      finish_move();
    } else if (command == "move") {
      path_ = {square(1), square(3)};
      punching_ = true;  // if a drop follows
      drop_.clear();
    } else if (command == "pickb") {
      pick(square(1));
    } else if ((command == "dropb" || command == "dropb_r") && !path_.empty()) {
      drop(square(1));
    } else {
      throw InputError("is not a command that can come here");
    }
  }

  /// Begins a move, or takes back its last drop.
  void pick(const std::string& at) {
    if (std::exchange(drop_, "") == at) return;
    punching_ = false;
    const auto dropped = std::ranges::find(path_, at);
    path_.erase(dropped == path_.end() ? path_.begin() : dropped, path_.end());
    if (path_.empty()) path_ = {at};
  }

  void drop(const std::string& at) {
    if (punching_) {
      drop_ = at;
    } else if (at != path_.back()) {
      path_.push_back(at);
    } else if (path_.size() == 1) {
      path_.clear();
    } else {
      punching_ = true;
    }
  }

  void finish_move() {
    if (path_.size() < 2) throw InputError("ends a turn that has no move");
    std::vector<std::string> squares = {path_.front(), path_.back()};
    if (!drop_.empty()) squares.push_back(std::exchange(drop_, ""));
    record_.moves.push_back(move_of(squares));
    over_ = path_.back() == "goal";
    path_.clear();
    punching_ = false;
  }

  const std::string& word(std::size_t at) const {
    if (at >= words_.size()) throw InputError("is cut short");
    return words_[at];
  }

  /// The square that two words name. P0 wins on "G 1".
  std::string square(std::size_t at) const {
    const std::string name = word(at) + word(at + 1);
    const bool p0_moves = (record_.moves.size() % 2 == 0) == turned_;
    if (name == (p0_moves ? "g1" : "g0")) return "goal";
    if (name.size() != 2 || name[0] < 'a' || name[0] > 'f' || name[1] < '1' || name[1] > '6') {
      throw InputError("names neither a square nor the mover's goal");
    }
    return turned_ ? turned(name) : name;
  }

  char& home_square(std::size_t at) {
    const std::string name = square(at);
    if (name[1] != (record_.moves.empty() ? '1' : '6')) throw InputError("is not on the home row");
    return row_[name[0] - 'a'];
  }

  char& rack_slot() {
    const std::string& slot = word(2);
    if (slot.size() != 1 || slot[0] < '0' || slot[0] > '5') throw InputError("names no slot of a rack");
    return racks_[record_.moves.size()][slot[0] - '0'];
  }

  GameRecord record_ = new_record(false);
  std::vector<std::string> words_;  ///< of the command
  bool turned_ = true;              ///< P0 begins, and so is South
  bool resigning_ = false;
  bool over_ = false;

  std::array<std::string, 2> racks_ = {"112233", "112233"};
  std::string row_ = "000000";
  char hand_ = '0';

  std::vector<std::string> path_;
  bool punching_ = false;
  std::string drop_;
};

GameRecord read_boardspace(const std::vector<Property>& properties, bool whole) {
  const auto says_gyges = [](const Property& one) {
    return (one.name == "gm" || one.name == "su") && lower_case(trim(one.value)).starts_with("gyges");
  };
  if (std::ranges::none_of(properties, says_gyges)) throw OtherGame(properties.front().value);
  if (properties.size() > kMaxProperties)
    throw InputError(fmt::format("it has more than {} commands", kMaxProperties));
  if (!whole) throw InputError("it is cut short: there is no ')' at its end");
  GameRecord record = Clicks().read(properties);
  try {
    record.replay();
  } catch (const InputError&) {
    record.variant.allow_null_moves = true;  // the site allows one kind of them
  }
  return record;
}

/// Takes a value and its ']' off the front.
std::string take_value(std::string_view& text) {
  std::string value;
  for (; !text.empty() && !take_prefix(text, "]"); text.remove_prefix(1)) {
    if (text[0] == '\\' && text.size() > 1) text.remove_prefix(1);
    value += text[0];
  }
  return value;
}

}  // namespace

bool is_boardspace(std::string_view head) {
  const std::size_t game = lower_case(head).find("gm[");
  const std::size_t open = head.rfind('(', game);
  return game != std::string::npos && open != std::string::npos &&
         trim(head.substr(open + 1)).starts_with(';');
}

// A game runs from its GM to the first ')', which ends the main line if there are variations.
std::vector<Entry> boardspace_games(std::string_view text) {
  std::vector<Entry> games;
  std::vector<Property> properties;
  const auto end_game = [&](bool whole) {
    if (properties.empty()) return;
    const std::size_t first_line = properties.front().line;
    games.push_back(
        {first_line, [game = std::exchange(properties, {}), whole] { return read_boardspace(game, whole); }});
  };
  std::string name;
  for (std::size_t line = 1; !text.empty() && games.size() <= kMaxGames;) {
    const char symbol = text.front();
    text.remove_prefix(1);
    if (symbol == '[') {
      Property property{lower_case(std::exchange(name, "")), take_value(text), line};
      line += std::ranges::count(property.value, '\n');
      if (property.name == "gm") end_game(false);
      const bool wanted =
          property.name == "gm" || (!properties.empty() && property.name != "tm" && !property.name.empty());
      if (wanted && properties.size() <= kMaxProperties) properties.push_back(std::move(property));
    } else if (symbol == '(' || symbol == ')' || symbol == ';' || symbol == '\n') {
      if (symbol == ')') end_game(true);
      line += symbol == '\n';
      name.clear();
    } else if (symbol == kEscape || (symbol > ' ' && static_cast<unsigned char>(symbol) < 0x80)) {
      name += symbol;
    }
  }
  end_game(false);
  return games;
}

}  // namespace ringside::sites
