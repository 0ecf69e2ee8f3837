/* Thetascope.exe and bin\thetascope.exe: `python -I -m thetascope` with the installed Python.
 *
 * Python runs inside this process, so that the taskbar and "Open with" show the app's own name and
 * icon. A batch file could not stand in for the command: it would eat the ^ and & of a formula.
 */

#include <stdlib.h>
#include <windows.h>
#include <shlwapi.h>

typedef int (*PythonMain)(int, wchar_t **);

static PythonMain load_python(void)
{
    wchar_t program[MAX_PATH], folder[MAX_PATH], library[MAX_PATH];
    if (!GetModuleFileNameW(NULL, program, MAX_PATH)
        || !PathCombineW(folder, program, APP_FOLDER L"\\thetascope-runtime")
        || !PathCombineW(library, folder, PYTHON_DLL))
        return NULL;
    AddDllDirectory(folder);
    HMODULE python = LoadLibraryExW(library, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return python ? (PythonMain)GetProcAddress(python, "Py_Main") : NULL;
}

int wmain(int count, wchar_t **words)
{
    PythonMain python_main = load_python();
    wchar_t **arguments = calloc(count + 4, sizeof *arguments);
    if (!python_main || !arguments) {
        MessageBoxW(NULL, L"Some of Thetascope's files are missing. Install it again.",
                    L"Thetascope", MB_ICONERROR);
        return 70;
    }
    arguments[0] = words[0];
    arguments[1] = L"-I";
    arguments[2] = L"-m";
    arguments[3] = L"thetascope";
    for (int k = 1; k < count; k++)
        arguments[k + 3] = words[k];
    return python_main(count + 3, arguments);
}
