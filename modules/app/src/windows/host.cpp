#include "host.hpp"

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace septet::detail::host {
namespace {

bool leads_somewhere(DWORD stream) {
    return ::GetFileType(::GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// What is redirected stays so, and gets the same bytes as on Linux.
void connect(std::FILE* file, bool is_redirected, int descriptor) {
    if (is_redirected) {
        ::_setmode(descriptor, O_BINARY);
    } else if (std::freopen("CONOUT$", "w", file) != nullptr) {
        ::_dup2(::_fileno(file), descriptor);
        std::setvbuf(file, nullptr, _IONBF, 0);
    }
}

} // namespace

// A program that opens no console of its own is not given that of the command that started it.
void start() {
    const bool out = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool error = leads_somewhere(STD_ERROR_HANDLE);
    if (::AttachConsole(ATTACH_PARENT_PROCESS) != 0) ::SetConsoleOutputCP(CP_UTF8);
    connect(stdout, out, 1);
    connect(stderr, error, 2);
}

void tell_failure(const char* message) noexcept {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", message);
    std::fflush(stderr);
    // The manifest makes UTF-8 the program's code page.
    if (!leads_somewhere(STD_ERROR_HANDLE)) ::MessageBoxA(nullptr, message, "The game has stopped", MB_ICONERROR);
}

} // namespace septet::detail::host
