name: Zed
home: Boat shed
