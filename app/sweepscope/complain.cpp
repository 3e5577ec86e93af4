#include "app/sweepscope/complain.h"

#include <cstdio>

#ifdef _WIN32
#include <windows.h>
#endif

namespace sweepscope::ui {

void complain(const QString& message) {
    const QString line = "sweepscope: " + message + '\n';
#ifdef _WIN32
    if (_fileno(stderr) < 0) {
        if (AttachConsole(ATTACH_PARENT_PROCESS)) {
            const std::wstring text = line.toStdWString();
            WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), text.data(), DWORD(text.size()), nullptr, nullptr);
            FreeConsole();
        } else {
            MessageBoxW(nullptr, message.toStdWString().c_str(), L"Sweepscope", MB_ICONERROR);
        }
        return;
    }
#endif
    std::fputs(line.toUtf8().constData(), stderr);
    std::fflush(stderr);
}

} // namespace sweepscope::ui
