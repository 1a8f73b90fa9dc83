# Binder brings JupyterLab. postBuild installs the rest, at the versions in constraints.txt.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
