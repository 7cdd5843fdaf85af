#include "tools/cli/play/menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/cli/output.hpp"
#include "tools/present/board.hpp"
#include "tools/present/words.hpp"
#include "tools/support/report.hpp"

namespace ringside {
namespace {

constexpr std::string_view kPass = "pass";

/// Every move but a pass names a square or a size.
bool looks_like_move(const std::string& line) {
  const std::string text = without_separators(line);
  return text.find_first_of("0123456789") != std::string::npos || text == kPass || text == "swap";
}

void apologize(const InputError& error) {
  std::string sentence = "Sorry, " + printable(error.what()) + '.';
  if (sentence.ends_with("?.")) sentence.pop_back();
  say(paint(sentence, Style::red));
}

}  // namespace

Menu::Menu(Console& console, const GameState& state, const Side& bottom, std::vector<Action> actions)
    : console_(console), state_(state), bottom_(bottom), actions_(std::move(actions)) {
  const auto help = [this](const std::string&) { show_help(); };
  actions_.insert(actions_.begin(),
                  {{"help", "", "Show the rules and these commands", help},
                   {"?", "", "", help},
                   {"moves", "[SQUARE]", "List the legal moves, or those from or to a square",
                    [this](const std::string& square) { show_moves(square); }},
                   {"board", "", "Show the board, its position and the moves so far",
                    [this](const std::string&) { show_game(); }}});
}

std::optional<std::string> Menu::ask(const std::string& prompt) {
  std::string line;
  try {
    line = console_.ask(prompt, completions());
  } catch (const BadLine& error) {  // any other failure to read would only happen again
    apologize(error);
  }
  try {
    return line.empty() ? std::nullopt : obey(line);
  } catch (const InputError& error) {
    apologize(error);
    return std::nullopt;
  }
}

std::optional<std::string> Menu::obey(const std::string& line) {
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  const std::string word = without_separators(line.substr(0, gap));
  const std::string operand(trim(line.substr(gap)));
  if (const auto action = std::ranges::find(actions_, word, &Action::name); action != actions_.end()) {
    if (action->operand.empty() && !operand.empty()) throw InputError(fmt::format("type {} by itself", word));
    action->run(operand);
    return std::nullopt;
  }
  if (!looks_like_move(line)) {
    std::vector<std::string> names(actions_.size());
    std::ranges::transform(actions_, names.begin(), &Action::name);
    const std::string advice = suggestion(word, names);
    throw InputError(quote(line) + " is neither a move nor a command" +
                     (advice.empty() ? "; type help" : advice));
  }
  GameState trial = state_;
  if (state_.ending()) return trial.play(line);
  return trial.play(
      presenter(state_).complete_move(state_, line, std::bind_front(&Console::choose, &console_), bottom_));
}

Completions Menu::completions() const {
  Completions completions;
  for (const Action& action : actions_) {
    if (!action.help.empty()) completions.lines.push_back(action.name);
    if (action.operand.find("FILE") != std::string::npos) completions.before_paths.push_back(action.name);
  }
  if (state_.in_setup()) return completions;
  const auto commands = std::ssize(completions.lines);
  for (const LegalMove& legal : state_.legal_moves()) completions.lines.push_back(legal.move);
  std::sort(completions.lines.begin() + commands, completions.lines.end());
  return completions;
}

void Menu::show_board(bool game_goes_on) {
  const bool to_move = game_goes_on && !state_.ending() && state_.side_to_move() == bottom_;
  print('\n' + board_text(state_, {.bottom = bottom_, .mark_movable = to_move}) + '\n');
  if (to_move && explained_ != presenter(state_).typing_help(state_)) {
    explained_ = presenter(state_).typing_help(state_);
    say(explained_);
  }
}

void Menu::announce_last_move() const {
  const std::string_view mover = state_.side_name(other(state_.side_to_move()));
  const std::string move = state_.moves().back();
  if (move == kPass) return say(fmt::format("{} has no move and must pass.", mover));
  GameState before = state_;
  before.undo();
  print(fmt::format("{} {} {}\n{}", mover, before.in_setup() ? "sets up" : "plays", paint(move, Style::bold),
                    last_move_text(state_, bottom_)));
}

void Menu::show_help() const {
  say(presenter(state_).rules() + "\n\n" + presenter(state_).typing_help(state_));
  TextTable table;
  for (const Action& action : actions_) {
    if (!action.help.empty()) table.rows.push_back({"  " + action.name + ' ' + action.operand, action.help});
  }
  print('\n' + as_text(table) + "\nTab completes a move or a command.\n");
}

void Menu::show_moves(const std::string& square) const {
  if (state_.ending()) throw InputError("the game is over");
  const std::string text = presenter(state_).list_moves(state_, without_separators(square));
  if (text.empty()) throw InputError("no legal move begins or ends on " + quote(square));
  print(text);
}

void Menu::show_game() {
  show_board();
  if (const auto position = state_.position()) print_line("Position: " + *position);
  if (state_.plies() > 0) say("Moves: " + join(state_.moves(), " "));
}

}  // namespace ringside
