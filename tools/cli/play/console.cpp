#include "tools/cli/play/console.hpp"

#include <fmt/core.h>
#include <histedit.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "engine/text.hpp"
#include "tools/cli/output.hpp"
#include "tools/support/report.hpp"
#include "tools/system/files.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

constexpr int kHistoryLines = 500;
constexpr std::size_t kMostListedWhole = 40;
constexpr int kKeyPollMilliseconds = 100;

/// All our text is UTF-8, whatever the user's locale is.
EditLine* start_editor() {
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
  return el_init("ringside", stdin, stdout, stderr);
}

/// After Ctrl-Z and `fg`, the shell leaves the terminal taking whole lines.
void retake_terminal(EditLine* editor) {
  int editing = 0;
  termios modes{};
  el_get(editor, EL_EDITMODE, &editing);
  if (editing == 0 || tcgetattr(STDIN_FILENO, &modes) != 0 || (modes.c_lflag & ICANON) == 0) return;
  el_set(editor, EL_PREP_TERM, 0);
  el_set(editor, EL_PREP_TERM, 1);
  el_set(editor, EL_REFRESH);
}

/// Stands in for the library's reader and its signal handlers, which pass each signal on to the whole
/// process group. Returns 0 at the end.
int read_character(EditLine* editor, wchar_t* character) {
  std::mbstate_t state{};
  while (!interrupted()) {
    retake_terminal(editor);
    pollfd request{STDIN_FILENO, POLLIN, 0};
    if (poll(&request, 1, kKeyPollMilliseconds) <= 0) continue;
    char byte = 0;
    if (::read(STDIN_FILENO, &byte, 1) != 1) break;
    const std::size_t length = std::mbrtowc(character, &byte, 1, &state);
    if (length <= 1) return 1;
    const bool invalid = length == static_cast<std::size_t>(-1);
    if (invalid) state = {};
  }
  return 0;
}

std::string common_prefix(const std::vector<std::string>& words) {
  std::string prefix = words.front();
  for (const std::string& word : words) prefix.erase(std::ranges::mismatch(prefix, word).in1, prefix.end());
  return prefix;
}

/// Hundreds of moves would fill the screen, so a long list stops each at its next dash, as paths do at a
/// slash.
std::string completion_list(std::vector<std::string> words, std::size_t typed) {
  if (words.size() > kMostListedWhole) {
    for (std::string& word : words) {
      if (const std::size_t dash = word.find('-', typed); dash != std::string::npos) word.resize(dash + 1);
    }
    words.erase(std::unique(words.begin(), words.end()), words.end());
  }
  return '\n' + columns_text(words);
}

}  // namespace

/// Reads lines from a terminal with libedit: editing, history, completion and the user's `~/.editrc`.
class LineEditor {
 public:
  LineEditor() {
    if (!history_ || !editor_) throw std::bad_alloc();
    HistEvent event;
    history(history_.get(), &event, H_SETSIZE, kHistoryLines);
    history(history_.get(), &event, H_SETUNIQUE, 1);

    EditLine* editor = editor_.get();
    el_set(editor, EL_CLIENTDATA, this);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_HIST, history, history_.get());
    el_set(
        editor, EL_PROMPT, +[](EditLine* asking) { return owner(asking).prompt_.data(); });
    el_set(editor, EL_GETCFN, read_character);
    el_set(editor, EL_ADDFN, "complete", "Complete a move, a command or a path", complete);
    el_set(editor, EL_BIND, "^I", "complete", nullptr);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_source(editor, nullptr);
  }

  /// Nothing after Ctrl-D or Ctrl-C.
  std::optional<std::string> read(const std::string& prompt, const Completions& completions) {
    prompt_ = prompt;
    completions_ = completions;
    el_resize(editor_.get());
    // The library would show the prompt first, and a Ctrl-D typed in that moment would be lost.
    el_set(editor_.get(), EL_PREP_TERM, 1);
    int length = 0;
    const char* typed = el_gets(editor_.get(), &length);
    if (typed == nullptr || length <= 0 || interrupted()) return std::nullopt;
    std::string line(trim(typed));
    HistEvent event;
    if (!line.empty()) history(history_.get(), &event, H_ENTER, line.c_str());
    return line;
  }

 private:
  static LineEditor& owner(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<LineEditor*>(self);
  }

  static unsigned char complete(EditLine* editor, int key) {
    const Completions& completions = owner(editor).completions_;
    const LineInfo* line = el_line(editor);
    const std::string typed = lower_case({line->buffer, line->cursor});
    const auto begins_line = [&](const std::string& word) { return typed.starts_with(word + ' '); };
    if (std::ranges::any_of(completions.before_paths, begins_line)) return _el_fn_complete(editor, key);

    std::vector<std::string> matches = completions.lines;
    std::erase_if(matches, [&](const std::string& match) { return !match.starts_with(typed); });
    if (matches.empty()) return CC_REFRESH_BEEP;
    const std::string more = common_prefix(matches).substr(typed.size());
    if (!more.empty()) el_insertstr(editor, more.c_str());
    if (!more.empty() || matches.size() == 1) return CC_REFRESH;
    // Not `print`, because no exception may pass through the library.
    write_all(STDOUT_FILENO, completion_list(std::move(matches), typed.size()));
    return CC_REDISPLAY;
  }

  std::unique_ptr<::History, void (*)(::History*)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{start_editor(), el_end};
  std::string prompt_;
  Completions completions_;
};

Console::Console() {
  if (isatty(STDIN_FILENO) == 1 && output_is_terminal()) editor_ = std::make_unique<LineEditor>();
}

Console::~Console() = default;

std::string Console::ask(const std::string& prompt, const Completions& completions) {
  if (interrupted()) throw EndOfInput();
  const std::optional<std::string> line = editor_ ? editor_->read(prompt, completions) : read_piped(prompt);
  if (!line || interrupted()) throw EndOfInput();
  return *line;
}

std::optional<std::string> Console::read_piped(const std::string& prompt) {
  print(prompt);
  std::optional<TextLine> line;
  try {
    if (!pipe_) pipe_.emplace(open_text("-"));
    do {
      line = pipe_->next_line();
    } while (line && begins_comment(trim(line->text)));
  } catch (const BadLine&) {
    print_line();
    throw;
  }
  if (!line) return std::nullopt;
  // A terminal has shown what was typed. Otherwise the output would not read as a dialogue.
  if (isatty(STDIN_FILENO) != 1) print_line(printable(line->text));
  return std::string(trim(line->text));
}

std::size_t Console::choose(std::string_view question, const std::vector<Choice>& choices) {
  if (choices.size() == 1) return 0;
  std::vector<std::string> labels;
  Completions completions;
  for (const Choice& choice : choices) {
    labels.push_back(choice.label);
    completions.lines.push_back(choice.words.front());
  }
  say(fmt::format("{} {}", question, join(labels, ", ")));
  while (true) {
    const std::string answer = lower_case(trim(plain_text(ask("Your choice> ", completions))));
    if (answer.empty()) throw InputError("no move was made");
    const auto chosen = std::ranges::find_if(
        choices, [&](const Choice& choice) { return std::ranges::count(choice.words, answer) > 0; });
    if (chosen != choices.end()) return chosen - choices.begin();
    say(fmt::format("Type one of {}, or an empty line to go back.", join(completions.lines, ", ")));
  }
}

void say(std::string_view text) { print(wrap(text)); }

}  // namespace ringside
