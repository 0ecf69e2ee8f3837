/* Thetascope.exe and bin\thetascope.exe: `python -I -m thetascope` with the installed Python.
 *
 * Python runs inside this process, so that the taskbar and "Open with" show the app's own name and
 * icon. A batch file could not stand in for the command: it would eat the ^ and & of a formula.
 * Link nothing but kernel32: under Wine any other library brings in Wine's incomplete C runtime.
 */

#include <stdlib.h>
#include <windows.h>

#define LONGEST_PATH 32768

typedef int (*PythonMain)(int, wchar_t **);

static PythonMain load_python(void)
{
    static wchar_t path[LONGEST_PATH + MAX_PATH], folder[LONGEST_PATH];
    GetModuleFileNameW(NULL, path, LONGEST_PATH);
    wcscat(path, L"\\" APP_FOLDER L"\\thetascope-runtime");
    GetFullPathNameW(path, LONGEST_PATH, folder, NULL);
    AddDllDirectory(folder);
    /* Windows ignores the copy of ucrtbase.dll in that folder, and Wine takes it. */
    LoadLibraryExW(L"ucrtbase.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    HMODULE python = LoadLibraryExW(PYTHON_DLL, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return python ? (PythonMain)GetProcAddress(python, "Py_Main") : NULL;
}

int wmain(int count, wchar_t **words)
{
    PythonMain python_main = load_python();
    wchar_t **arguments = calloc(count + 4, sizeof *arguments);
    if (!python_main || !arguments)
        FatalAppExitW(0, L"Some of Thetascope's files are missing. Install it again.");
    arguments[0] = words[0];
    arguments[1] = L"-I";
    arguments[2] = L"-m";
    arguments[3] = L"thetascope";
    for (int k = 1; k < count; k++)
        arguments[k + 3] = words[k];
    return python_main(count + 3, arguments);
}
