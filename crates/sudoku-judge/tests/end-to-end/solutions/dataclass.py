from dataclasses import dataclass


@dataclass
class Cell:
    row: "int"
