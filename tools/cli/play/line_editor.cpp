#include "tools/cli/play/line_editor.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "engine/text.hpp"
#include "tools/support/report.hpp"
#include "tools/system/descriptor.hpp"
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

LineEditor::LineEditor() : history_(history_init(), history_end), editor_(start_editor(), el_end) {
  if (!history_ || !editor_) throw std::bad_alloc();
  HistEvent event;
  history(history_.get(), &event, H_SETSIZE, kHistoryLines);
  history(history_.get(), &event, H_SETUNIQUE, 1);

  EditLine* editor = editor_.get();
  el_set(editor, EL_CLIENTDATA, this);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, history_.get());
  el_set(editor, EL_PROMPT, give_prompt);
  el_set(editor, EL_GETCFN, read_character);
  el_set(editor, EL_ADDFN, "complete", "Complete a move, a command or a path", complete);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  el_source(editor, nullptr);
}

std::optional<std::string> LineEditor::read(const std::string& prompt, const Completions& completions) {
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

LineEditor& LineEditor::owner(EditLine* editor) {
  void* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return *static_cast<LineEditor*>(self);
}

char* LineEditor::give_prompt(EditLine* editor) { return owner(editor).prompt_.data(); }

unsigned char LineEditor::complete(EditLine* editor, int key) {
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

}  // namespace ringside
