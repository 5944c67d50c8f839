// A Windows program that behaves, or misbehaves, as its first argument says. As a solution it reads
// pairs of heaps and prints verdicts, and what it does wrong it does at 3 5.
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <initializer_list>

namespace {

bool is(const wchar_t* word, const wchar_t* wanted) { return std::wcscmp(word, wanted) == 0; }

/// Whether the smaller heap is floor(n * phi), by the sign of x^2 - nx - n^2 at it and one above.
bool is_losing(long long a, long long b) {
  const long long n = std::llabs(a - b);
  const long long x = a < b ? a : b;
  return b + a == 0 || (x * (x - n) < n * n && (x + 1) * (x + 1 - n) > n * n);
}

void misbehave(const wchar_t* how) {
  volatile int zero = 0;
  int* volatile nowhere = nullptr;
  if (is(how, L"divide")) std::printf("%d\n", 7 / zero);  // NOLINT(clang-analyzer-core.*)
  if (is(how, L"null")) *nowhere = 1;                     // NOLINT(clang-analyzer-core.*)
  if (is(how, L"abort")) std::abort();
  if (is(how, L"minus-one")) std::exit(-1);
  if (is(how, L"sleep")) ::Sleep(60'000);
  while (is(how, L"flood")) std::puts("1111111111111111111111111111111111111111");
  while (is(how, L"complain")) std::fputs("1111111111111111111111111111111111111111\n", stderr);
}

int solve(const wchar_t* how) {
  for (long long a = 0, b = 0; std::scanf("%lld %lld", &a, &b) == 2;) {
    if (a == 3 && b == 5) misbehave(how);
    std::puts(is_losing(a, b) ? "0" : "1");
  }
  return 0;
}

HANDLE start(wchar_t* line, DWORD flags, HANDLE input = nullptr, HANDLE output = nullptr) {
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = input;
  startup.hStdOutput = output;
  PROCESS_INFORMATION started{};
  ::CreateProcessW(nullptr, line, nullptr, nullptr, TRUE, flags, nullptr, nullptr, &startup,
                   &started);
  return started.hProcess;
}

/// Starts a child and a grandchild with the same command line. Each of the three adds a byte to the
/// file. Then the first sleeps or exits, and the others sleep.
int raise_family(const wchar_t* notes, const wchar_t* then) {
  HANDLE file = ::CreateFileW(notes, FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              OPEN_ALWAYS, 0, nullptr);
  const DWORD earlier = ::GetFileSize(file, nullptr);
  const DWORD generation = ::GetEnvironmentVariableW(L"ANCESTORS", nullptr, 0);
  DWORD written = 0;
  ::WriteFile(file, "x", 1, &written, nullptr);
  ::SetEnvironmentVariableW(L"ANCESTORS", generation == 0 ? L"1" : L"12");
  if (generation < 3) start(::GetCommandLineW(), DETACHED_PROCESS);
  if (generation == 0 && is(then, L"exit")) {
    while (::GetFileSize(file, nullptr) < earlier + 3) ::Sleep(5);
    return 3;
  }
  ::Sleep(60'000);
  return 0;
}

/// Talks to `command` through Windows' own pipes. Prints the answer to each line before it sends
/// the next, then stops listening and sends one more. Returns the command's status.
int converse(wchar_t* command) {
  HANDLE its_input = nullptr;
  HANDLE questions = nullptr;
  HANDLE answers = nullptr;
  HANDLE its_output = nullptr;
  ::CreatePipe(&its_input, &questions, nullptr, 0);
  ::CreatePipe(&answers, &its_output, nullptr, 0);
  for (HANDLE its : {its_input, its_output}) {
    ::SetHandleInformation(its, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }
  HANDLE process = start(command, 0, its_input, its_output);
  ::CloseHandle(its_input);
  ::CloseHandle(its_output);
  DWORD size = 0;
  for (const char* line : {"3 5\n", "8 4\n"}) {
    char answer[8];
    ::WriteFile(questions, line, 0, &size, nullptr);  // an empty write is no end
    ::WriteFile(questions, line, 4, &size, nullptr);
    ::ReadFile(answers, answer, sizeof answer, &size, nullptr);
    std::fwrite(answer, 1, size, stdout);
  }
  ::CloseHandle(answers);
  ::WriteFile(questions, "1 2\n", 4, &size, nullptr);
  ::WaitForSingleObject(process, INFINITE);
  DWORD status = 1;
  ::GetExitCodeProcess(process, &status);
  return static_cast<int>(status);
}

/// Writes each word in UTF-16, with its closing zero.
int list_words(const wchar_t* path, wchar_t** words) {
  std::FILE* file = ::_wfopen(path, L"wb");
  for (; *words != nullptr; ++words) std::fwrite(*words, 2, std::wcslen(*words) + 1, file);
  return std::fclose(file);
}

}  // namespace

int wmain(int count, wchar_t** words) {
  const wchar_t* const how = words[1];
  if (is(how, L"family")) return raise_family(words[2], words[3]);
  if (is(how, L"converse")) return converse(words[2]);
  if (is(how, L"list")) return list_words(words[2], words + 3);
  if (is(how, L"deaf")) return 0;
  if (count == 5) {  // the input, the output, and a file of its own that it needs
    if (::_wfopen(words[4], L"r") == nullptr) return 4;
    if (::_wfreopen(words[2], L"r", stdin) == nullptr) return 5;
    if (::_wfreopen(words[3], L"w", stdout) == nullptr) return 6;
  }
  return solve(how);
}
