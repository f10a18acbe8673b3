-- Read keys of any type at one moment. Gives each one's type, time to live and contents.
local readers = {
  string = { 'GET' },
  hash = { 'HGETALL' },
  list = { 'LRANGE', 0, -1 },
  set = { 'SMEMBERS' },
  zset = { 'ZRANGE', 0, -1, 'WITHSCORES' },
  stream = { 'XRANGE', '-', '+' },
}

local found = {}
for index, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  local reader = readers[kind]
  local contents = reader and redis.call(reader[1], key, unpack(reader, 2)) or {}
  found[index] = { kind, redis.call('PTTL', key), contents }
end
return found
