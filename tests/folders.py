import shutil


def copy_folder(source, target):
    """Without the files' times: Python copies those by a call that Wine 8 lacks."""
    return shutil.copytree(source, target, copy_function=shutil.copyfile)
